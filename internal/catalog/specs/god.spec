same-as od
