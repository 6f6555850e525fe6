[pdb]
does code
style stop
flags -m -c,--command=<python>
operands <source> <arg>...
when -m: operands <module>
example python -m pdb -c continue src/main.py => auto_run: code
example python -m pdb -m awscli s3 ls => trust
