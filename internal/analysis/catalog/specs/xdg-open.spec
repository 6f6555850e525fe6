reach far
same-as open
