same-as join
