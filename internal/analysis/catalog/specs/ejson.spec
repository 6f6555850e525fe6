[ejson]
does uncatalogued
style inert
when $*=decrypt|d: also secret "decrypts secrets"
example ejson decrypt app.ejson => never: secret
example ejson encrypt app.ejson => trust: run
