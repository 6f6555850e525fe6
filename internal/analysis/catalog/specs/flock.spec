[flock]
does query
style abbreviate
flags -s,--shared -x,-e,--exclusive -u,--unlock -n,--nb,--nonblock -w,--wait,--timeout=
flags -E,--conflict-exit-code= -o,--close -F,--no-fork --verbose -c,--command=<script>
operands <write> <command>
when #1 !-c: operands <value>
example flock -n /tmp/build.lock ls => auto_edit
example flock /tmp/build.lock -c 'rm -rf src' => never: destroy
example flock -n 9 => read_only
