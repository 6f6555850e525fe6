same-as mktemp
