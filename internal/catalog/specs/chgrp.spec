same-as chown
