same-as pwd
