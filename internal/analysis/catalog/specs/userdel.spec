[userdel]
does machine "manages accounts"
flags -r,--remove,--remove-home,--remove-all-files -f,--force
operands <value>...
when -r: also destroy "deletes the account's files"
example userdel -r dev => never: destroy
