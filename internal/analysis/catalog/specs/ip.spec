[ip]
does machine "changes the network's set-up"
style single-dash stop
flags -4 -6 -br,-brief -c,-color[=] -d,-details -j,-json -o,-oneline
flags -p,-pretty -s,-stats -f,-family= -n,-netns= -b,-batch=<read>
operands <value>...
when #1 !-b: does query
when $2=show|list|ls|get !-b: does query
when $1=netns $2=exec: operands <value> <value> <value> <command>
example ip -br addr => read_only
example ip route get 192.0.2.1 => read_only
example ip link set eth0 down => full_access: machine
example ip netns exec test rm -rf src => never: destroy
