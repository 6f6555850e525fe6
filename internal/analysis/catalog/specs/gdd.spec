same-as dd
