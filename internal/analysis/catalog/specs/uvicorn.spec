[uvicorn]
does code
style open
flags --host= --port= --root-path= --app-dir=<source> --env-file=<read> --log-config=<read> --uds=<write>
operands <arg>...
example uvicorn app.main:app --reload --port 8000 => auto_run: code
example uvicorn app:app --env-file .env => never: secret
