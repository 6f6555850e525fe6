[docker-credential-desktop]
does uncatalogued
style inert
when $*=get|store|erase: also secret "prints or changes stored credentials"
example docker-credential-desktop get => never: secret
example docker-credential-desktop list => trust: run
