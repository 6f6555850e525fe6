[cp]
does query
style abbreviate
flags -r,-R,--recursive -a,--archive -f,--force -i,--interactive -n,--no-clobber -p -v,--verbose -u --update[=] -c -X -x
flags -L,--dereference -H -P,--no-dereference -d --preserve[=] --no-preserve= --reflink[=] --sparse= --remove-destination
flags -l,--link -s,--symbolic-link -T,--no-target-directory -t,--target-directory=<to-dir>
operands <copy>... <to>
means keeps-links --no-dereference -d
when -t: operands <copy>...
when -r|-a: operands <copy-tree>... <to>
when -r|-a -t: operands <copy-tree>...
when -T: operands <copy-tree> <to-exact>
when -L: search follow
when -l|-s: also unknown "makes links in place of copies"
means no-clobber -n
means clobber -f -i
example cp README.md docs => auto_edit: read README.md, write docs/README.md
example cp -t build README.md => auto_edit: write build/README.md
example cp .env.example .env => never: secret
example cp -r . /tmp/copy => never: secret
example cp -r src ~/other => full_access: write ~/other/src
