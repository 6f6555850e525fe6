[mongorestore]
does network
use mongosh @connection
flags -h=<host> --uri=<url> --config=<read> -d,--db= -c,--collection= --dir=<read-tree> --archive[=<read>] --gzip --drop
flags --dryRun --nsInclude= --nsFrom= --nsTo= --quiet
operands <read-tree>
when $1=*://*: operands <url> <read-tree>
when --drop !--dryRun: also destroy "drops the existing collections"
example mongorestore build/dump => trust: network
example mongorestore --drop build/dump => never: destroy
