same-as sed
