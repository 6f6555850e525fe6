[ansible]
does network
use @connection
flags -m,--module-name= -a,--args= -B,--background= -P,--poll= -o,--one-line -t,--tree=<mkdir>
operands <value>
when $1=localhost|127.0.0.1 -m!=ping|setup|debug: also machine "runs a module on this machine"
when $1=localhost|127.0.0.1 !-m: also machine "runs a command on this machine"
when -a=*state=absent*|*rm*-r*|*rm*-fr*|*mkfs*|*drop*database*|*drop*table* !-C: also destroy "deletes data on the hosts"
example ansible web -i hosts.ini -m ping => trust: network
example ansible web -m file -a 'path=/srv/app state=absent' => never: destroy

[@connection]
flags -i,--inventory=<arg> -l,--limit= -e,--extra-vars=<data> -u,--user= -c,--connection= -f,--forks= -T,--timeout=
flags -v,--verbose -C,--check -D,--diff -b,--become --become-user= --become-method= -K,--ask-become-pass -k,--ask-pass
flags -J,--ask-vault-pass --list-hosts --vault-id=<data> --vault-password-file,--vault-pass-file=<read>
flags --private-key,--key-file=<read> -M,--module-path=<source>
when -c=local -b|-K: also machine "runs as root on this machine"
