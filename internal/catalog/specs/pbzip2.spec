same-as bzip2
