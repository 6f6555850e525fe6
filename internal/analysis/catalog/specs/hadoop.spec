same-as hdfs
