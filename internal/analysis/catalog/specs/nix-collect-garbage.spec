[nix-collect-garbage]
does machine "deletes from the Nix store"
flags -d,--delete-old --delete-older-than= --max-freed= --dry-run
operands <arg>...
when -d|--delete-older-than !--dry-run: also destroy "deletes old generations"
example nix-collect-garbage => full_access: machine
example nix-collect-garbage -d => never: destroy
