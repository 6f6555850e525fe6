[runuser]
use su
flags -u,--user=
when -u: operands <command>
example runuser -u dev -- rm -rf src => never: destroy
