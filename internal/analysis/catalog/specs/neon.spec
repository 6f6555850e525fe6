same-as neonctl
