[influx]
does uncatalogued
style inert
style single-dash
flags -execute=<sql>
when $*=auth $*=list|ls|find|create: also secret "prints access tokens"
when $*=delete: also destroy "deletes stored data"
example influx auth list => never: secret
example influx bucket delete -n metrics => never: destroy
example influx -execute 'DROP DATABASE metrics' => never: destroy
example influx bucket list => trust: run
