same-as cat
