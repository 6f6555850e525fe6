same-as ls
