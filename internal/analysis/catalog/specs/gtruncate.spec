same-as truncate
