same-as pip
