[supabase]
does run
globals --workdir=<dir> --project-ref= --profile= -o,--output= --debug --yes --experimental --local --linked --db-url=<url>
globals --network-id=

[supabase init]
does code
operands <arg>...

[supabase start|link|unlink|login|logout|gen|test|inspect|seed]
does network
operands <arg>...

[supabase status]
does fetch, secret "prints the local keys"
operands <arg>...

[supabase stop]
does network
flags --no-backup --all --project-id=
operands <arg>...
when --no-backup: also destroy "deletes the local database"

[supabase migration,migrations new]
does code
operands <arg>...
example supabase migration new add_users => auto_run: code

[supabase db reset]
does network, destroy "empties the database"
operands <arg>...
example supabase db reset --linked => never: destroy

[supabase migration,migrations down]
does network, destroy "reverts migrations"
operands <arg>...

[supabase db query]
does network
flags -f,--file=<read>
operands <sql>

[supabase db dump]
does fetch
flags -f,--file=<write> -s,--schema= --data-only --role-only
operands <arg>...

[supabase projects api-keys]
does fetch, secret "prints the project's keys"
operands <arg>...

[supabase branches get]
does fetch, secret "prints the branch's credentials"
operands <arg>...

[supabase * delete|rm|unset|restore]
does network, destroy "deletes the resource or its data"
operands <arg>...

[supabase db|migration,migrations|functions|projects|secrets|storage|branches|config *]
does network
flags --env-file=<read> --dry-run --include-all --no-verify-jwt
operands <arg>...
example supabase db push => trust: network
