[kubeseal]
does uncatalogued
style inert
flags --recovery-unseal
when --recovery-unseal: also secret "decrypts secrets"
example kubeseal --recovery-unseal => never: secret
example kubeseal --fetch-cert => trust: run
