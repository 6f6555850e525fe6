[zfs]
does uncatalogued
style inert
flags -F
when $1=destroy|rollback: also destroy "deletes datasets or their changes"
when $1=receive|recv -F: also destroy "discards the dataset's changes"
example zfs destroy -r tank/data => never: destroy
example zfs list => trust: run
