[wp]
does run
style open
operands <arg>...
when $1=db $2=reset|drop|clean|import: also destroy "empties the database"
when $1=site $2=empty: also destroy "deletes the site's content"
when $1=config $2=list: also secret "prints the site's passwords and keys"
when $1=config $2=get $*=*password*|*key|*salt: also secret "prints the site's passwords and keys"
when $1=db $2=query: operands <value> <value> <sql>
example wp db reset --yes => never: destroy
example wp plugin list => trust: run
example wp config get DB_PASSWORD => never: secret
