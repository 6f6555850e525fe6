same-as install
