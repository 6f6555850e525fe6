same-as basename
