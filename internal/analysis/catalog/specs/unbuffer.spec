[unbuffer]
does query
operands <command>
example unbuffer cat .env => never: secret
