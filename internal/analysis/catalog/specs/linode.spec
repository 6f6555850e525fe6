same-as linode-cli
