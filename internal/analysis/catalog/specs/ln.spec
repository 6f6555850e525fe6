[ln]
does query
style abbreviate
flags -s,--symbolic -f,--force -i,--interactive -n,-h,--no-dereference -v,--verbose -r,--relative
flags -L,--logical -P,--physical -w -b --backup[=] -T,--no-target-directory -t,--target-directory=<to-dir>
operands <link>... <to>
means symlink --symbolic
means lone-symlink --symbolic -s
when #1: operands <link> <to>=.
when -t: operands <link>...
when -T: operands <link> <to-exact>
# With -r the source starts from the current directory, as a hard link's does.
when -s !-r: operands <symlink>... <to>
when -s !-r #1: operands <symlink> <to>=.
when -s !-r -t: operands <symlink>...
when -s !-r -T: operands <symlink> <to-exact>
when -b|--backup: also unknown "gives a backup name to what it replaces"
example ln -s README.md intro.md => auto_edit: write intro.md
example ln -s docs/guide.md => auto_edit: write guide.md
example ln -s .env notes && cat notes => never: secret
example ln .env notes => never: secret
example ln -sf ../../check.sh .git/hooks/pre-commit => never: implant
example ln -sb ../README.md docs/guide.md => trust: unknown
