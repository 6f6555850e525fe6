same-as lvremove
