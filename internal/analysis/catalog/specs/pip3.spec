reach far
same-as pip
