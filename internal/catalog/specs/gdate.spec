same-as date
