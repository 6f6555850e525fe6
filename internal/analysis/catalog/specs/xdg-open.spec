same-as open
