same-as pass
