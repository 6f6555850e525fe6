[flake8]
does code
style open
flags --config=<read> --append-config=<read> --output-file=<write> --exclude= --extend-exclude= --format=
operands <arg>...
example flake8 --max-line-length 100 src => auto_run: code
example flake8 --output-file ~/other/out.txt => full_access: write ~/other/out.txt
