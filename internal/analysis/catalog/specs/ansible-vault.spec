[ansible-vault]
does uncatalogued
style inert
when $*=view|decrypt|edit: also secret "decrypts secrets"
example ansible-vault view infra/vault.yml => never: secret
example ansible-vault encrypt infra/vars.yml => trust: run
