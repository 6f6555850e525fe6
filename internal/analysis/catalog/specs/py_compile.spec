[py_compile]
does code
flags -q,--quiet
operands <read>...
example python -m py_compile scripts/deploy.py => auto_run: read scripts/deploy.py
example python -m py_compile .env => never: secret
