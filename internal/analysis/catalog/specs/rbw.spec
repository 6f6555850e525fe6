[rbw]
does uncatalogued
style inert
when $*=get|code|totp|history|generate|gen: also secret "prints a password"
when $*=remove|rm: also destroy "deletes from the vault"
example rbw get github => never: secret
example rbw sync => trust: run
