[ssh-add]
does machine "changes the keys that the agent holds"
flags -l -L -E= -d -D -q -v -c -k -K -A -t= --apple-use-keychain --apple-load-keychain -s,-S=<program>
operands <read>...
when -l|-L #0 !-d|-D|-A|--apple-load-keychain: does query
example ssh-add -l => read_only
example ssh-add -D => full_access: machine
example ssh-add ~/.ssh/id_ed25519 => never: secret
