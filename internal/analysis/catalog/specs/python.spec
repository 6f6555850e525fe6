[python]
does code
style stop
flags -u -B -E -I -s -S -O -q -b -P -V -W= -X= -c=<python> -m=<module>
operands <source> <arg>...
when -c: operands <arg>...
when $1=-: operands <value> <arg>...
when #0 !-c|-m|-V: stdin <python>
when $1=- !-c: stdin <python>
# The module says whether it is project code.
when -m !-W|-X: does query
when -V #0 !-c|-m: does query
example python -c 'print(1 + 1)' => auto_run: code
example python scripts/report.py --fast => auto_run: code
example python scripts/deploy.py => trust: network
example python -c "print(open('.env').read())" => never: secret
example python -c 'import subprocess; subprocess.run(["ls"])' => trust: run
example python -c 'import shutil; shutil.rmtree("src")' => never: destroy
example python ~/other/tool.py => full_access
example python -V => read_only
example python -m "$X" => trust: unknown
