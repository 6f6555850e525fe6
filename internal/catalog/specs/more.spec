same-as less
