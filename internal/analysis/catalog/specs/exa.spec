same-as eza
