same-as trash
