reach runner run

[nix]
does run
globals -L,--print-build-logs -v,--verbose --quiet --offline --refresh --impure --show-trace --json --accept-flake-config
globals --extra-experimental-features= --experimental-features= --option=<value><value> --log-format= -j,--max-jobs= --cores=
globals --store=<url> --system=

[@flake]
does code
flags -o,--out-link=<write> --no-link --print-out-paths --dry-run --rebuild -k,--keep-going --raw --apply= --expr=
flags -f,--file=<source> --no-build --all-systems --no-write-lock-file --no-update-lock-file --arg=<value><value>
flags --argstr=<value><value>
operands <arg>...
when $*!=.|.#*|./*: does network "may fetch another flake"
when --expr|--apply|--option: also run

[nix build|eval|path-info|why-depends|log]
use @flake
example nix build .#app -L --no-link => auto_run: code
example nix build nixpkgs#hello => trust: network

[nix fmt]
does code
operands <arg>...

[nix flake check|show|metadata]
use @flake
example nix flake check => auto_run: code

[nix flake update|lock|init|new|clone|prefetch|archive]
does network
operands <arg>...

[nix develop]
use @flake
flags -c,--command=<command> -i,--ignore-environment
when !-c: also run
example nix develop -c cmake --build build => auto_run: code
example nix develop --command git reset --hard => never: destroy

[nix shell]
does network
flags -c,--command=<command>
operands <arg>...

[nix run]
does code
operands <task> <arg>...
when $1!=.|.#*: does network "runs a program from another flake"
example nix run nixpkgs#cowsay -- hello => trust: network

[nix search|copy|profile|registry]
does network
operands <arg>...

[nix profile wipe-history]
does run, destroy "deletes old generations"
operands <arg>...

[nix store gc|delete]
does machine "deletes from the Nix store"
operands <arg>...

[nix upgrade-nix|daemon]
does machine "changes the Nix installation"
operands <arg>...
