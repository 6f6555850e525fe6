same-as nice
