same-as awk
