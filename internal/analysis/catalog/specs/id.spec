[id]
does query
style inert
flags -u,--user -g,--group -n,--name
when -u|-g: prints number
example id -un => read_only
example touch "/tmp/lock-$(id -u)" => auto_edit
