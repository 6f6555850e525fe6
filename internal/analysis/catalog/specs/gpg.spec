[gpg]
does run
style abbreviate
flags -k,--list-keys,--list-public-keys -K,--list-secret-keys --list-sigs,--list-signatures --check-sigs
flags --fingerprint --verify --show-keys --list-packets -a,--armor --batch --yes -q,--quiet -v,--verbose
flags --no-tty --with-colons --with-fingerprint --with-keygrip --keyid-format= --pinentry-mode= --passphrase=
flags --passphrase-fd= --trust-model= --cipher-algo= -r,--recipient= -u,--local-user= --default-key=
flags --keyserver= -o,--output=<write> --passphrase-file=<read> --homedir=<list> --keyring=<read>
flags -e,--encrypt -c,--symmetric -s,--sign -b,--detach-sign --clearsign,--clear-sign -d,--decrypt --dearmor --import --export
flags --export-secret-keys,--export-secret-subkeys --delete-keys --delete-secret-keys,--delete-secret-and-public-keys
flags --recv-keys,--receive-keys --search-keys --refresh-keys --send-keys
operands <arg>...
when -k|-K|--list-sigs|--check-sigs|--fingerprint|--verify|--show-keys !-e|-c|-s|-b|--clearsign|--import|--dearmor: does query
when -k|-K|--list-sigs|--check-sigs|--fingerprint|--export|--recv-keys|--search-keys|--send-keys: operands <value>...
when --verify|--show-keys|--list-packets|-e|-c|-s|-b|--clearsign|-d|--dearmor|--import: operands <read>...
when --recv-keys|--search-keys|--refresh-keys: does fetch
when --send-keys: does network "publishes a key"
when -d: also secret "decrypts a file"
when --export-secret-keys: also secret "prints private keys"
when --delete-keys|--delete-secret-keys: also destroy "deletes keys"
example gpg --list-secret-keys --keyid-format long => read_only
example gpg --verify app.tgz.asc app.tgz => read_only: read app.tgz
example gpg -c .env => never: secret
example gpg -a --export-secret-key dev => never: secret
example gpg --batch --delete-secret-keys dev => never: destroy
