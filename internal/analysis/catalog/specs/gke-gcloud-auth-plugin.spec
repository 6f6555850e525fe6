[gke-gcloud-auth-plugin]
does uncatalogued
style inert
flags --version
when !--version: also secret "prints an access token"
example gke-gcloud-auth-plugin --use_application_default_credentials => never: secret
example gke-gcloud-auth-plugin --version => trust: run
