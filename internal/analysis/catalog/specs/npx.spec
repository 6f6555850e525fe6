reach launcher
reach far -y|--yes

[npx]
does code
flags -y,--yes --no --no-install -p,--package= -c,--call=<script> -q,--quiet -s,--silent --offline --prefer-offline -v
flags --loglevel= -w,--workspace= --workspaces --prefix=<dir> --registry=<url> --cache=<write-tree> --ignore-existing
operands <tool>
when -y|-p|--ignore-existing: also network "installs a package"
when #0 !-c: does run
when #0 -v !-c: does query
example npx tsc --noEmit => auto_run: code
example npx --no-install vitest run => auto_run: code
example npx -y prettier --check . => trust: network
example npx cowsay hello => trust: network
example npx eslint@9 . => trust: network
example npx rimraf src => never: destroy
example npx -c 'cat .env' => never: secret
