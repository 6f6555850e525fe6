same-as top
