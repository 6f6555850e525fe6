[scalafmt]
does code
style open
flags -c,--config=<read> --mode= --diff-branch= --exclude=
operands <arg>...
flags --test,--check --list --stdout
when !--test|--list|--stdout: operands <rewrite>...=.
example scalafmt --check src => auto_run: code
example scalafmt ~/other/Main.scala => full_access
