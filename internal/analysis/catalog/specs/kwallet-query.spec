[kwallet-query]
does uncatalogued
style inert
flags -r,--read-password=
when -r: also secret "prints a password"
example kwallet-query -r github kdewallet => never: secret
example kwallet-query -l kdewallet => trust: run
