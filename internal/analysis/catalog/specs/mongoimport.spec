[mongoimport]
does uncatalogued
style inert
flags --drop --mode=
when --drop: also destroy "drops the existing collection"
when --mode=delete: also destroy "deletes documents"
example mongoimport --drop -c users users.json => never: destroy
example mongoimport -c users users.json => trust: run
