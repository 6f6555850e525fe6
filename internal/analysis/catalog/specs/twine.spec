[twine]
does query
example twine check build/app.whl => auto_run: code
example twine upload build/app.whl => trust: network

[twine check]
does code
flags --strict
operands <read>...

[twine upload|register]
does network "publishes the package"
style open
flags -r,--repository= --repository-url=<url> -u,--username= -p,--password= -c,--comment= --config-file=<read>
operands <read>...
