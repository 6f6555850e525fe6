same-as docker-credential-desktop
