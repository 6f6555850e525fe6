[mysqldump]
does fetch
use mysql @connection
flags -r,--result-file=<write> -T,--tab=<write-tree> --log-error=<write> -A,--all-databases -B,--databases --tables
flags -d,--no-data -t,--no-create-info -R,--routines -E,--events --triggers --single-transaction -q,--quick -w,--where=
flags --ignore-table= --no-tablespaces --skip-lock-tables --skip-comments --compact --hex-blob --add-drop-table
flags --set-gtid-purged= --column-statistics[=]
operands <value>...
example mysqldump -u root --single-transaction shop => trust: fetch
example mysqldump -r ~/other/shop.sql shop => full_access: write ~/other/shop.sql
