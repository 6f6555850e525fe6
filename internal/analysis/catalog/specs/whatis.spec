same-as apropos
