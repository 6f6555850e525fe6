same-as df
