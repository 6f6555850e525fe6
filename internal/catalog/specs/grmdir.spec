same-as rmdir
