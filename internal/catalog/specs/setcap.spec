same-as chattr
