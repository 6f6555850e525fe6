same-as realpath
