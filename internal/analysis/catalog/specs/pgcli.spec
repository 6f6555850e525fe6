same-as usql
