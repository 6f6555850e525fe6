[hdfs]
does uncatalogued
style inert
style raw
when $*=-rm|-rmr|-expunge|-truncate|-deleteSnapshot|-format: also destroy "deletes stored files"
example hdfs dfs -rm -r data => never: destroy
example hdfs dfs -ls data => trust: run
