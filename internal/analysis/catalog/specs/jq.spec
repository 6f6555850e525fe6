[jq]
does query
flags -r,--raw-output -j,--join-output --raw-output0 -c,--compact-output -n,--null-input -s,--slurp -R,--raw-input
flags -e,--exit-status -S,--sort-keys -a,--ascii-output -C,--color-output -M,--monochrome-output --tab --indent=
flags --unbuffered --stream --stream-errors --seq -b,--binary -V -h --args --jsonargs -f,--from-file
flags --arg=<value><value> --argjson=<value><value> --slurpfile=<value><read> --rawfile=<value><read> --argfile=<value><read>
operands <jq> <read>...
when -f: operands <read>...
when -f: also unknown "runs a filter from a file"
example jq -r '.scripts | keys[]' package.json => read_only: read package.json
example jq --arg name /etc/x '.[$name]' package.json => read_only
example jq -n --rawfile text .env '$text' => never: secret
example jq -n env => never: secret
example jq -f filter.jq package.json => trust: unknown
