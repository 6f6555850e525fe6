[wg]
does uncatalogued
style inert
when $1=showconf: also secret "prints private keys"
when $*=private-key|preshared-keys|dump $1=show: also secret "prints private keys"
example wg show wg0 private-key => never: secret
example wg show => trust: run
