[ss]
does query
style abbreviate
flags -a,--all -l,--listening -n,--numeric -p,--processes -t,--tcp -u,--udp -x,--unix -w,--raw -4
flags -6 -e,--extended -i,--info -m,--memory -o,--options -s,--summary -r,--resolve -H,--no-header
flags -O,--oneline -f,--family= -A,--query= -K,--kill -D,--diag=<write> -F,--filter=<read>
operands <value>...
when -K: does machine "closes sockets"
when $*!=sport|dport|state|and|or|not|=|==|!=|(|)|:*|listening|established|connected|time-wait|all|sport*:*|dport*:*|(*sport*:*|(*dport*:*: also fetch "may look a host up"
when $*=listening|established|connected|time-wait|all !$1=state: also fetch "may look a host up"
when $*=listening|established|connected|time-wait|all #3+: also fetch "may look a host up"
when -r|-F: also fetch "looks hosts up"
example ss -ltnp 'sport = :3000' => read_only
example ss -K dport = 443 => full_access: machine
example ss -ltnp 'sport = :8080' => read_only
example ss dst example.com => trust: fetch
