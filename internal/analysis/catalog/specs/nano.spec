[nano]
does run "starts an editor"
flags +*=
operands <edit>...
example nano README.md => trust: write README.md
example nano .env => never: secret
