[kafka-topics]
does uncatalogued
style inert
flags --delete --delete-offsets --reset-offsets --execute
when --delete|--delete-offsets: also destroy "deletes topics or consumers' positions"
when --reset-offsets --execute: also destroy "overwrites consumers' positions"
example kafka-topics --bootstrap-server localhost:9092 --delete --topic orders => never: destroy
example kafka-topics --bootstrap-server localhost:9092 --list => trust: run
