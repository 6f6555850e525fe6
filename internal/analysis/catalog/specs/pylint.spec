[pylint]
does code
style open abbreviate
flags --rcfile=<source> --init-hook=<python> --output=<write> -f,--output-format=<arg> --ignore= --ignore-paths=
flags --ignore-patterns=
operands <arg>...
example pylint --disable=C0114 src => auto_run: code
example pylint --init-hook 'import shutil; shutil.rmtree("src")' src => never: destroy
