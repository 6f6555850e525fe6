same-as make
