same-as who
