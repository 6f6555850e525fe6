same-as kill-port
