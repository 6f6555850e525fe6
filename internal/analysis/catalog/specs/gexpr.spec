same-as expr
