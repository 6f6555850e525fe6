[vault]
does run
style single-dash
globals -address=<url> -namespace,-ns= -format= -field= -mount= -ca-cert=<read> -client-cert=<read> -client-key=<read>
globals -tls-skip-verify

[vault version]
does query

[vault status|list]
does fetch
operands <value>...
example vault status => trust: fetch

[vault read|unwrap|print|login]
does fetch, secret "prints credentials"
operands <arg>...

[vault write|patch]
does network
operands <value> <data>...
when $1=*/decrypt/*|*/issue/*|*/login*|*/secret-id|*/creds/*|*/token/create*|*/datakey/*: also secret "prints credentials"

[vault delete]
does network, destroy "deletes secrets"
operands <arg>...

[vault kv get]
does fetch, secret "prints a secret"
operands <arg>...
example vault kv get -mount=secret shop/db => never: secret

[vault kv put|patch|undelete|rollback]
does network
operands <value> <data>...

[vault kv metadata]
does fetch
operands <arg>...
when $1=put|patch: does network
when $1=delete: does network, destroy "deletes every version of the secret"

[vault token create|lookup|renew]
does fetch, secret "prints a token"
operands <arg>...

[vault operator init|generate-root|rekey]
does fetch, secret "prints the root credentials"
operands <arg>...

[vault kv|secrets|auth|policy|token|lease|audit|namespace|plugin delete|destroy|disable|revoke]
does network, destroy "deletes secrets or access to them"
operands <arg>...
example vault kv destroy -versions=1 secret/shop => never: destroy

[vault kv|secrets|auth|policy|token|lease|audit|namespace|plugin list|read]
does fetch
operands <arg>...

[vault kv|secrets|auth|policy|token|lease|audit|namespace|plugin *]
does network
operands <arg>...
