[aws-iam-authenticator]
does uncatalogued
style inert
when $*=token: also secret "prints an access token"
example aws-iam-authenticator token -i prod => never: secret
