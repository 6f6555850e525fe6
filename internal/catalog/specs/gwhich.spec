same-as which
