[git-crypt]
does uncatalogued
style inert
when $*=export-key: also secret "exports the repository's key"
example git-crypt export-key - => never: secret
example git-crypt status => trust: run
