[changeset]
does code
flags --empty -m,--message= --since=
example changeset status => auto_run: code
example changeset publish => trust: network

[changeset add|status|version|init|pre]
does code
flags --empty -m,--message= --since= -v,--verbose --snapshot[=] --ignore= -o,--output=<write>
operands <value>...

[changeset tag]
does git

[changeset publish]
use npm @remote
does network "publishes the packages"
