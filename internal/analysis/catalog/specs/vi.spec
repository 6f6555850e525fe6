reach anything
same-as vim
