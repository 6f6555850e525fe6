[nix-build]
does code
flags -A,--attr= -o,--out-link=<write> --no-out-link --dry-run --show-trace -k,--keep-going -K,--keep-failed -j,--max-jobs=
flags --arg=<value><value> --argstr=<value><value> -E,--expr
operands <source>...
when -E: does network
when $*=<*|*://*: does network
example nix-build -A app --no-out-link => auto_run: code
example nix-build '<nixpkgs>' -A hello => trust: network
