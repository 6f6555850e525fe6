[cross-env]
does query
style raw
operands <env>... <command>
example cross-env NODE_ENV=test jest => auto_run: code
example cross-env CI=1 rm -r src => never: destroy
