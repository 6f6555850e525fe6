same-as timeout
