same-as shutdown
