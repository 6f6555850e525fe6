reach launcher

[ts-node]
does code
style stop
flags -e,--eval=<javascript> -p,--print -r,--require=<source> -P,--project=<read> -O,--compiler-options,--compilerOptions= -v
flags -T,--transpile-only,--transpileOnly --esm --swc --files --skip-project,--skipProject --prefer-ts-exts --cwd,--dir=<dir>
operands <source> <arg>...
when -e: operands <arg>...
when #0 !-e|-v: stdin <javascript>
example ts-node -T -r tsconfig-paths/register src/index.ts => auto_run: code
example ts-node scripts/deploy.ts => trust: network
