[oauth2l]
does uncatalogued
style inert
when $*=fetch|header: also secret "prints an access token"
example oauth2l fetch --scope cloud-platform => never: secret
