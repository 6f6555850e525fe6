same-as col
