[install]
does query
style abbreviate
flags -c -C,--compare -d,--directory -g,--group= -m,--mode= -o,--owner= -p,--preserve-timestamps -s,--strip
flags -v,--verbose -b -D --strip-program=<program> -T,--no-target-directory -t,--target-directory=<to-dir>
operands <copy>... <to>
when -t: operands <copy>...
when -T: operands <copy> <to-exact>
when -d: operands <mkdir>...
when -b: also unknown "gives a backup name to what it replaces"
example install -m 755 build/app /tmp/app => auto_edit: read build/app
example install -Dm644 README.md ~/other/README.md => full_access: write ~/other/README.md
example install -d build/bin => auto_edit: write build/bin
example install check.sh .git/hooks/pre-commit => never: implant
example install -b README.md docs/guide.md => trust: unknown
