same-as sha256sum
