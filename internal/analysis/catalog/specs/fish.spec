reach launcher

[fish]
does query
style stop abbreviate
flags -c,--command= -C,--init-command= -l,--login -i,--interactive -N,--no-config -P,--private -n,--no-execute -v
operands <arg>...
when !-v|-n: does run
when -n: operands <read>...
when -c|-C: also destroy "runs text that toolgate cannot read"
example fish -n scripts/setup.fish => read_only
example fish scripts/setup.fish => trust: run
example fish -lc 'ls' => never: destroy
