[cloudflared]
does uncatalogued
style inert
when $*=token: also secret "prints an access token"
when $*=delete: also destroy "deletes the tunnel or its route"
example cloudflared tunnel token shop => never: secret
example cloudflared tunnel list => trust: run
