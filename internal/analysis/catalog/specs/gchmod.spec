same-as chmod
