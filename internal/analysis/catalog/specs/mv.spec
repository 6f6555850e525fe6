[mv]
does query
style abbreviate
flags -f,--force -i,--interactive -n,--no-clobber -u --update[=] -v,--verbose -h -b
flags --backup[=] -Z,--context -T,--no-target-directory -t,--target-directory=<to-dir>
operands <move>... <to>
when -t: operands <move>...
when -T: operands <move> <to-exact>
when -b|--backup: also unknown "gives a backup name to what it replaces"
means no-clobber -n
means clobber -f -i
example mv README.md docs => auto_edit: delete README.md, write docs/README.md
example mv -t docs README.md => auto_edit: write docs/README.md
example mv .env notes.txt => never: secret
example mv README.md ~/other/ => full_access: write ~/other/README.md
example mv --backup=numbered README.md docs/guide.md => trust: unknown
example mv go.mod a && mv Makefile a => never: destroy
