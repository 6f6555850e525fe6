[pbcopy]
does run "replaces the clipboard"
style single-dash
flags -pboard=
example pbcopy < README.md => trust: read README.md
example pbcopy < .env => never: secret
