same-as uname
