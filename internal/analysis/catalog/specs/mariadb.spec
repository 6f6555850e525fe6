same-as mysql
