[liquibase]
does network
style open
flags --url=<url> --username= --password= --changelog-file,--changeLogFile=<read> --defaults-file,--defaultsFile=<read>
flags --output-file,--outputFile=<write> --sql=<sql> --sql-file,--sqlFile=<read>
operands <arg>...
when $1=status|history|validate|diff: does fetch
when $*=drop-all|dropAll|rollback*|update*rollback !$*=rollback*sql: also destroy "drops data from the database"
example liquibase update => trust: network
example liquibase rollback-count 1 => never: destroy
example liquibase rollback-sql v1 => trust
