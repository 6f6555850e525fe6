same-as fd
