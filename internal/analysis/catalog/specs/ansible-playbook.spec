[ansible-playbook]
does network
use ansible @connection
flags -t,--tags= --skip-tags= --start-at-task= --step --syntax-check --list-tasks --list-tags --flush-cache
operands <read>...
when --syntax-check|--list-tasks|--list-tags: does code
when $*=*destroy*|*teardown*|*wipe* !-C|--syntax-check|--list-tasks|--list-tags: also destroy "may destroy infrastructure"
example ansible-playbook -i hosts.ini site.yml --check => trust: network
example ansible-playbook site.yml --syntax-check => auto_run: code
example ansible-playbook site.yml -e @.env => never: secret
