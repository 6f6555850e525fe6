same-as stat
