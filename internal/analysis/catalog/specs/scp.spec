reach far

[scp]
does network
style remote-paths
flags -r -p -q -v -C -B -O -T -3 -4 -6 -P= -l= -c= -o= -J=<host> -i=<read> -F=<read> -S=<program> -D=<program>
operands <copy>... <to>
when -r: operands <copy-tree>... <to>
when -r: search follow
when -o=*command*|*provider*|include*: also unknown "runs a local command"
example scp -P 2222 README.md dev@example.com:docs/ => trust: network, read README.md
example scp example.com:notes.txt ~/other/ => full_access
example scp -r . example.com:app => never: secret
example scp example.com:profile ~/.bashrc => never: implant
