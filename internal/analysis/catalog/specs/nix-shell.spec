[nix-shell]
does code
flags --run=<script> --command=<script> -A,--attr= --pure --keep= -p,--packages -E,--expr --arg=<value><value>
flags --argstr=<value><value>
operands <source>...
when !--run|--command: does run
when -p|-E: does network "downloads packages"
when $*=<*|*://*: does network "downloads packages"
example nix-shell --run 'cmake --build build' => auto_run: code
example nix-shell -p jq --run 'jq --version' => trust: network
example nix-shell --run 'git clean -fd' => never: destroy
