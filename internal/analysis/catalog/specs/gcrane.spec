same-as crane
