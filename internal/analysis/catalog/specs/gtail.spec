same-as tail
