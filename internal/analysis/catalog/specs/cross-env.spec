[cross-env]
does code
style raw
operands <env>... <command>
example cross-env NODE_ENV=test jest => auto_run: code
example pnpm cross-env CI=1 npm publish => trust: network
example cross-env CI=1 rm -r src => never: destroy
