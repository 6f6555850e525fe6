reach far
same-as nc
