same-as clear
