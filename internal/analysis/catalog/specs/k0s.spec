same-as k3s
