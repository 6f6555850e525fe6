same-as rg
