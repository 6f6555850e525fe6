same-as del-cli
