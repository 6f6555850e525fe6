same-as seq
