same-as id
