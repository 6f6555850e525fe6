same-as vault
