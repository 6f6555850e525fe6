same-as at
