same-as strace
