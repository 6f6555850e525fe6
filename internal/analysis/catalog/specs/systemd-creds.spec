[systemd-creds]
does uncatalogued
style inert
when $*=cat|decrypt: also secret "prints a credential"
example systemd-creds decrypt token.cred => never: secret
example systemd-creds list => trust: run
