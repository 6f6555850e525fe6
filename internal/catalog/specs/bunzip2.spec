same-as gunzip
