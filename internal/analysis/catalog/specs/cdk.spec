[cdk]
does run
globals -a,--app=<script> -c,--context= --profile= --region= -r,--role-arn= -o,--output=<mkdir> -p,--plugin=<program> --all
globals -v,--verbose -q,--quiet -j,--json -e,--exclusively --strict --ci --no-color --no-lookups

[cdk synth,synthesize|list,ls]
does code
operands <arg>...
example cdk synth --quiet => auto_run: code

[cdk diff|drift]
does fetch
operands <arg>...

[cdk deploy|bootstrap|watch|import|rollback|init]
does network
flags --require-approval= --hotswap --parameters= -O,--outputs-file=<write> -f,--force
operands <arg>...
example cdk deploy --all --require-approval never => trust: network

[cdk destroy|gc]
does network, destroy "destroys infrastructure"
operands <arg>...
example cdk destroy ApiStack => never: destroy
