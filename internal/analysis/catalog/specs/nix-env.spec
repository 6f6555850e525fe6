[nix-env]
does network "changes the installed packages"
flags -q,--query -a,--available -i,--install -e,--uninstall -u,--upgrade -A,--attr -P --installed --list-generations
flags --delete-generations --rollback -f,--file=<arg> -p,--profile=<arg>
operands <arg>...
when -q|--list-generations !-a|-f|-i|-e|-u|--delete-generations|--rollback: does query
when --delete-generations: also destroy "deletes old generations"
example nix-env -q => read_only
example nix-env -iA nixpkgs.jq => trust: network
example nix-env --delete-generations old => never: destroy
