same-as incus
