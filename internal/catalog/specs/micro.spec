same-as nano
