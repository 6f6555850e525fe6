same-as mv
