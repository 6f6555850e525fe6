same-as numfmt
