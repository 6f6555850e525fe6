same-as free
