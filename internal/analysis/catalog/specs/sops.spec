[sops]
does run
globals --config=<read> --input-type= --output-type= --output=<write> --extract= -a,--age= -p,--pgp= -k,--kms=
globals --encrypted-regex= --verbose -i,--in-place
flags -d,--decrypt -e,--encrypt -r,--rotate --set=
operands <read>
when -i|--set: operands <edit>
when #1+ !-e|-r|--set: does run, secret "decrypts secrets"
when -d: does run, secret "decrypts secrets"
example sops -d config.enc.yaml => never: secret
example sops -e -i config.yaml => trust: write config.yaml

[sops decrypt|edit|exec-env|exec-file]
does run
also secret "decrypts secrets"
operands <arg>...
example sops exec-env config.enc.yaml ./serve => never: secret

[sops encrypt|rotate|updatekeys|set|unset|filestatus]
does run
operands <arg>...
