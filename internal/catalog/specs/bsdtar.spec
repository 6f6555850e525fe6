same-as tar
