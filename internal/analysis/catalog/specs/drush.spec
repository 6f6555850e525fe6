[drush]
does run
style open
operands <arg>...
when $*=sql-drop|sql:drop|sql-create|sql:create|si|sin|site-install|site:install|sql-sync|sql:sync: also destroy "empties the database"
when $1=sqlq|sql-query|sql:query: operands <value> <sql>
example drush sql:drop -y => never: destroy
example drush cr => trust: run
