[gsutil]
does run
flags -m -q -D -h= -o= -u= -i=

[gsutil version]
does query

[gsutil ls|cat|du|stat|hash]
does fetch
operands <arg>...

[gsutil cp]
does network
style remote-paths
flags -r,-R -n -c -e -p -P -Z -J -a= -z= -j= -s= -L=<write>
operands <copy-tree>... <to>
example gsutil -m cp -r build gs://bucket => trust: network

[gsutil mv]
does network
style remote-paths
operands <move>... <to>

[gsutil rsync]
does network
style remote-paths
flags -r,-R -d -n -c -C -e -p -P -u -i -a= -x= -j=
operands <copy-tree> <to>
when -d !-n: also destroy "deletes files at the target"
example gsutil rsync -rd build gs://bucket => never: destroy

[gsutil rm,del,delete,remove|rb]
does network, destroy "deletes stored objects"
operands <arg>...
example gsutil -m rm -r gs://bucket/logs => never: destroy

[gsutil mb|acl|iam|cors|lifecycle|setmeta|versioning|web]
does network
operands <arg>...
