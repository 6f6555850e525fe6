same-as groups
