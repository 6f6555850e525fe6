[bq]
does run
style single-dash
globals -project_id= -dataset_id= -location= -format= -api=<url> -quiet,-q -headless -max_rows,-n=

[bq version]
does query

[bq ls|show|head]
does fetch
operands <arg>...

[bq query]
does network
flags -use_legacy_sql[=] -nouse_legacy_sql -dry_run -parameter=<sql-variable> -destination_table= -replace -append_table -batch
flags -maximum_bytes_billed=
operands <sql>...
when #0: stdin <sql>
when -replace !-dry_run: also destroy "overwrites the table"
example bq query --use_legacy_sql=false 'SELECT 1' => trust: network
example bq query 'DROP TABLE shop.users' => never: destroy

[bq load|mk|cp|update|extract|insert|cancel]
does network
flags -replace -source_format= -autodetect
operands <arg>...
when -replace: also destroy "overwrites the table"

[bq rm|truncate]
does network, destroy "deletes tables or datasets"
operands <arg>...
example bq --project_id shop rm -r -f shop => never: destroy
