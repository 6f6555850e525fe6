same-as git-credential-manager
