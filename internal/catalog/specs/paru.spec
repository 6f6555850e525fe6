same-as pacman
