reach far
same-as http
