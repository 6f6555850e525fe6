same-as zcat
