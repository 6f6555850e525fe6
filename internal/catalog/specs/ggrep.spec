same-as grep
