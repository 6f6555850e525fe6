same-as pbcopy
