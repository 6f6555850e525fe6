# Only what is listed as a query is one. All else may change toolgate itself.
[toolgate]
does query
flags -h
example toolgate trust => never: self
example toolgate approve abc123 => never: self
example toolgate grants revoke --all => never: self
example toolgate check --mode trust 'rm -rf src' => read_only
example toolgate grants list => read_only

[toolgate check]
does query
flags --mode= --policy=<read> --json --batch
operands <value>...

[toolgate why|log|help|version|completion]
does query
style inert

[toolgate doctor]
does run
style inert

[toolgate grants list]
does query
style inert

[toolgate policy show|check]
does query
flags --policy=<read> --ignore= --json
operands <read>...
example toolgate policy check --ignore too_wide .toolgate.toml => read_only
example toolgate suggest --add all => never: self
example toolgate import --write => never: self

[toolgate catalog list|show]
does query
style inert

[toolgate catalog check]
does query
operands <read>...

[toolgate team status]
does query
style inert

[toolgate replay]
does run
style open
operands <arg>...

[toolgate grants|policy|catalog|team *]
does self "changes toolgate"
style inert

[toolgate *]
does self "changes toolgate"
style inert
