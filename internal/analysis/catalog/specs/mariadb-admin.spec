same-as mysqladmin
