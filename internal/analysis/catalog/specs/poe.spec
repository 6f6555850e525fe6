[poe]
does code
style stop
flags -v,--verbose -q,--quiet -d,--dry-run --ansi --no-ansi -C,--directory,--root=<dir>
operands <python-task> <arg>...
example poe test -k parse => auto_run: code
example poe deploy => trust: network
example poe -C ~/other test => full_access
