same-as cal
