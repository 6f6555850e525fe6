same-as comm
