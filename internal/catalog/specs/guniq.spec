same-as uniq
