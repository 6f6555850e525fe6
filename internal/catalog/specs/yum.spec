same-as dnf
