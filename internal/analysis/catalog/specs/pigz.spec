same-as gzip
