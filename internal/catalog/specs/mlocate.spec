same-as locate
