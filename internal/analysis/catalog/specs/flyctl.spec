[flyctl]
does run
globals -a,--app= -c,--config=<read> -t,--access-token= -o,--org= -r,--region= -j,--json -y,--yes --verbose --debug

[flyctl version]
does fetch
operands <arg>...

[flyctl status|logs|releases|info|checks]
does fetch
operands <arg>...
example flyctl status -a shop => trust: fetch

[flyctl deploy|launch|scale|proxy]
does network
operands <arg>...

[flyctl destroy]
does network, destroy "deletes the app and its data"
operands <arg>...

[flyctl auth token]
does fetch, secret "prints an access token"
operands <arg>...
example fly auth token => never: secret

[flyctl tokens create]
does fetch, secret "prints an access token"
operands <arg>...

[flyctl ssh console]
does network
flags -C,--command=<elsewhere> -s,--select --pty -u,--user=
operands <arg>...

[flyctl redis status]
does fetch, secret "prints the database's password"
operands <arg>...

[flyctl secrets set]
does network
operands <value>...

[flyctl secrets unset]
does network, destroy "deletes secrets"
operands <arg>...

[flyctl postgres,pg|mpg connect]
does network
operands <arg>...
stdin <sql>

[flyctl apps,app|volumes,volume,vol,v|machine,machines,m|postgres,pg|mpg|redis|storage destroy,delete,remove,rm]
does network, destroy "deletes the resource and its data"
operands <arg>...
example fly volumes destroy vol_123 => never: destroy

[flyctl apps,app|volumes,volume,vol,v|machine,machines,m|postgres,pg|mpg|redis|storage|secrets|auth|config|certs|ips *]
does network
operands <arg>...
