[etcdctl]
does uncatalogued
style inert
when $*=get $*=/registry/secrets*: also secret "prints the cluster's secrets"
when $*=del|rm|rmdir|delete|remove|compaction: also destroy "deletes stored data"
example etcdctl del --prefix shop => never: destroy
example etcdctl endpoint health => trust: run
