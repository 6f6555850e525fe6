[atlas]
does run
globals -c,--config=<arg> --env= --var= -u,--url=<url> --dev-url=<url> --dir=<arg> --to=<arg> --from=<arg> --format= --dry-run
globals --auto-approve

[atlas version]
does query

[atlas migrate new|hash]
does code
operands <arg>...
example atlas migrate hash => auto_run: code

[atlas schema fmt]
does code
operands <arg>...

[atlas migrate down]
does network, destroy "reverts migrations"
operands <arg>...
when --dry-run: does fetch

[atlas schema clean]
does network, destroy "empties the database"
operands <arg>...
example atlas schema clean --env local => never: destroy

[atlas schema apply]
does network
operands <arg>...
when --auto-approve !--dry-run: also destroy "may drop data from the database"

# MongoDB's CLI has the same name.
[atlas * delete,rm]
does network, destroy "deletes cloud resources or their data"
operands <arg>...

[atlas migrate|schema *]
does network
operands <arg>...
example atlas migrate apply --env local => trust: network
