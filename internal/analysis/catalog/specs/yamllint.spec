[yamllint]
does code
flags -s,--strict --no-warnings --list-files -v -f,--format= -d,--config-data= -c,--config-file=<read>
operands <read>...
example yamllint -d relaxed . => auto_run: code
example yamllint ~/other/a.yml => full_access: read ~/other/a.yml
