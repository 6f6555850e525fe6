same-as apt
