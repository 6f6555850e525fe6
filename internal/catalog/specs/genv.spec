same-as env
