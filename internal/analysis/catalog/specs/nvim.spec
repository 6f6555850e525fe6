same-as vim
