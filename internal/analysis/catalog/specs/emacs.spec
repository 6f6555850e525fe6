reach anything
same-as nano
