same-as ln
