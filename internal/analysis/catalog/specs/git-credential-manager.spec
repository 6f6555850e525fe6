[git-credential-manager]
does uncatalogued
style inert
when $*=get|fill|store|approve|erase|reject: also secret "prints or changes stored credentials"
example git-credential-manager get => never: secret
example git-credential-manager --version => trust: run
