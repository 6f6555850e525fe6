same-as tee
