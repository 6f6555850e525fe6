same-as split
