same-as stdbuf
