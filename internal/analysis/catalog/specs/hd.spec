same-as hexdump
