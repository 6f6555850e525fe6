[kafka-delete-records]
does uncatalogued
style inert
flags --offset-json-file=
when --offset-json-file: also destroy "deletes messages"
example kafka-delete-records --bootstrap-server localhost:9092 --offset-json-file offsets.json => never: destroy
