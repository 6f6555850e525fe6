[typos]
does code
flags -w,--write-changes --diff --files --type-list --isolated --force-exclude --hidden --no-ignore --binary -q,--quiet
flags -v,--verbose -V --format= --color= --exclude= --locale= -j,--threads= -c,--config=<read> --dump-config=<write>
operands <read>...
when -w: operands <edit>...
when -w #0: also <rewrite> .
example typos --format brief => auto_run: code
example typos -w ~/other => full_access: write ~/other
