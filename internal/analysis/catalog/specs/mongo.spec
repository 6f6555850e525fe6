same-as mongosh
