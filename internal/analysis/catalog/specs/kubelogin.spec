[kubelogin]
does uncatalogued
style inert
when $*=get-token: also secret "prints an access token"
example kubelogin get-token --login azurecli => never: secret
example kubelogin convert-kubeconfig => trust: run
