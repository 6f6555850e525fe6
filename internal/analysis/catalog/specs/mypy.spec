[mypy]
does code
style open
flags -c,--command= -m,--module= -p,--package= --exclude= --config-file=<read> --python-executable=<source> --install-types
flags --cache-dir=<write-tree> --junit-xml=<write> --html-report,--txt-report,--xml-report=<write-tree>
operands <arg>...
when --install-types: also network "installs packages"
example mypy --strict src --ignore-missing-imports => auto_run: code
example mypy --install-types --non-interactive => trust: network
