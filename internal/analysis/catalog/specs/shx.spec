[shx]
does query
flags -v,--verbose --silent
means expands shx
operands <command>
example shx mkdir -p build/a => auto_edit

[shx rm]
use rm

[shx cp]
use cp

[shx mv]
use mv

[shx cat]
use cat
example shx cat '.en*' => never: secret
