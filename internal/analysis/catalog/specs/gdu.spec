same-as du
