[coverage]
does query
example coverage run --branch -m pytest -q => auto_run: code
example coverage run scripts/deploy.py => trust: network
example coverage report -m --fail-under 80 => auto_run: code
example coverage html -d ~/other/html => full_access

[coverage run]
does code
style stop
flags -a,--append --branch -p,--parallel-mode -L,--pylib --timid -m,--module --source= --include= --omit= --context=
flags --concurrency= --data-file=<write> --rcfile=<read>
operands <source> <arg>...
when -m: operands <module>

[coverage report|html|xml|json|lcov|annotate|combine|erase]
does code
style open
flags -m -i -q -o=<write> -d,--directory=<write-tree> --data-file=<edit> --rcfile=<read> --include= --omit=
operands <arg>...
