reach launcher

[bunx]
does code
flags -b,--bun --no-install --silent --verbose -p,--package= -y,--yes
operands <tool>
when -p|-y: also network "installs a package"
example bunx --bun biome check --write . => auto_run: code
example bunx cowsay hello => trust: network
