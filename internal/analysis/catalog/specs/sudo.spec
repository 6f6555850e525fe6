reach launcher

[sudo]
does machine "runs as another user"
warn "runs with raised privileges"
style stop abbreviate
flags -u,--user= -g,--group= -p,--prompt= -C,--close-from= -T,--command-timeout= -U,--other-user=
flags -r,--role= -t,--type= -D,--chdir=<dir> -E --preserve-env[=] -H,--set-home -n,--non-interactive
flags -S,--stdin -A,--askpass -b,--background -B,--bell -P,--preserve-groups -k,--reset-timestamp
flags -K,--remove-timestamp -v,--validate -l,--list -i,--login -s,--shell -e,--edit
operands <env>... <command>
when -e: operands <edit>...
when -l: operands <value>...
when -i|-s #0: stdin <script>
example sudo ls src => full_access: machine, list src
example sudo -u postgres -E TZ=UTC cat .env => never: secret
example sudo rm -rf / => never: catastrophe
example sudo -e ~/.bashrc => never: implant
example echo 'rm -rf src' | sudo -s => never: destroy
