reach launcher
reach far -e

[perl]
does code
style stop
# The digits are those of -0777 and -l012.
flags -0 -1 -2 -3 -4 -5 -6 -7 -a -c -f -g -l -n -p -s -t -T -w -W -X -v -h -V[=] -C[=] -I=<list> -i[=<suffix>]
flags -e,-E=<perl> -M,-m[=<perl>] -F[=<perl>]
operands <source> <arg>...
when -i: operands <source> <edit>...
when -e: operands <arg>...
when -e -n|-p|-a|-F !-s: operands <read>...
when -e -i: operands <edit>...
when $1=- !-e: operands <value> <arg>...
when $1=- !-e -i: operands <value> <edit>...
when #0 !-e|-v|-V|-h: stdin <perl>
when $1=- !-e: stdin <perl>
when -v|-V|-h #0 !-e|-M|-F: does query
when -i=*-*: also unknown "may hold more switches"
means quiet -n -a -F
means echoes -p
example perl -ne 'print if /main/' src/main.go => auto_run: read src/main.go
example perl -0pi -e 's/a/b/g' README.md => auto_run: write README.md
example perl -0777 -i.bak -pe 's/a/b/' README.md => auto_run: write README.md, write README.md.bak
example perl -pi -e 's/a/b/' ~/.bashrc => never: implant
example perl -lne print .env => never: secret
example perl -e 'system("date")' => trust
example perl scripts/report.pl => auto_run: code
example perl -v => read_only
