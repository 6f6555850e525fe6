same-as time
