[yq]
use @evaluate
example yq '.services.web.env' compose.yaml => read_only: read compose.yaml
example yq -o json compose.yaml => read_only: read compose.yaml
example yq -i '.version = 2' compose.yaml => auto_edit: write compose.yaml
example yq .env => never: secret
example yq -n 'load_str("notes.txt")' => trust: unknown
example yq -n 'strenv(API_TOKEN)' => never: secret

[yq eval,e|eval-all,ea]
use @evaluate
example yq e '.name' compose.yaml => read_only: read compose.yaml
example yq eval -i '.a = 1' ~/other/file.yaml => full_access: write ~/other/file.yaml

[@evaluate]
does query
globals -r,--unwrapScalar,--raw-output -o,--output-format= -p,--input-format= -I,--indent= -P,--prettyPrint
globals -N,--no-doc -n,--null-input -e,--exit-status -C,--colors -M,--no-colors -j,--tojson
globals -y,--yaml-output -Y -c -S -V -0,--nul-output -i,--inplace,--in-place --arg=<value><value>
operands <jq> <read>...
when -i: operands <jq> <edit>...
# The first operand is a file if one of that name exists.
when #1 !-n: operands <read>
when $1=*.yaml|*.yml|*.json|*.toml|*.xml|/*|./*|../*|.env|.env.*|.*rc|*.pem|*.tf*: operands <read>...
when -i #1: operands <edit>
when -i $1=*.yaml|*.yml|*.json|*.toml|*.xml|/*|./*|../*|.env|.env.*|.*rc|*.pem|*.tf*: operands <edit>...
when $1=*load*(*|*eval*(*|*system*(*|*env(*|*envsubst*|*$env*|env|env.*|*.yq: also unknown "may read other files or variables"
when $1=*env(*key*|*env(*token*|*env(*secret*|*env(*pass*|env|$env: also secret "prints the environment"
