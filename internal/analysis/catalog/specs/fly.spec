same-as flyctl
