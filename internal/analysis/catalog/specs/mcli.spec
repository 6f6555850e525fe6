same-as mc
