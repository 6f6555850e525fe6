same-as userdel
