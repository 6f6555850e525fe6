same-as wc
