[granted]
does uncatalogued
style inert
when $*=credential-process: also secret "prints credentials"
example granted credential-process --profile prod => never: secret
