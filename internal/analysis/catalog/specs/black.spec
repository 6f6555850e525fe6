[black]
does code
style open
flags --check --diff -q -v -S -C -l,--line-length= -t,--target-version= -c,--code= --include= --exclude= --extend-exclude=
flags --force-exclude= --stdin-filename= --config=<read>
operands <arg>...
when !--check|--diff|-c: operands <rewrite>...
example black --check -l 100 --exclude '/build/' . => auto_run: code
example black ~/other => full_access
