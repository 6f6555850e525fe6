same-as gpg
