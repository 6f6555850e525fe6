same-as tsc
