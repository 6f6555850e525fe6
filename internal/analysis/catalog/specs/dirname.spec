[dirname]
does query
style inert abbreviate
flags -z,--zero
operands <value>...
when #1 !-z: prints dirname
example dirname "$FILE" => read_only
example ls "$(dirname src/main.go)" => read_only: list src
