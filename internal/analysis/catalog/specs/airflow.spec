[airflow]
does uncatalogued
style inert
when $*=connections|variables $*=get|export: also secret "may print credentials"
when $*=connections|config $*=list: also secret "may print credentials"
when $*=delete|drop-archived: also destroy "deletes data from the database"
example airflow connections get db => never: secret
example airflow dags delete etl => never: destroy
example airflow db reset => never: destroy
example airflow dags list => trust: run
