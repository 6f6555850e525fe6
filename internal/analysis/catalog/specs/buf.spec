[buf]
does query
globals --debug --log-format= --timeout=
example buf lint => auto_run: code
example buf breaking --against '.git#branch=main' => auto_run: code
example buf generate buf.build/acme/weather => trust: fetch
example buf push => trust: network
example buf registry module delete buf.build/acme/weather => never: destroy

[buf build|lint|format|generate|breaking|ls-files|export]
does code
flags -w,--write -d,--diff --exit-code --error-format= --path=<list> --exclude-path= --include-imports --include-wkt --type=
flags --exclude-imports --exclude-source-info --as-file-descriptor-set --against= --config=<read> --template=<read>
flags -o,--output=<write>
operands <arg>
when -w: operands <rewrite>=.
when $1=*://*|*.build/*|*.com/*|*@*: also fetch "downloads a module"
when --against=*://*|*.build/*|*.com/*|*@*: also fetch "downloads a module"
when --against=/*|../*: also unknown "compares with files elsewhere"
when --template|--config=*{*: also unknown "takes inline settings, which can name a program"

[buf push|curl|dep|mod]
does network
style open
operands <arg>...

[buf registry login]
does network, secret "stores a token"
style inert

[buf registry * delete]
does network, destroy "deletes from the registry"
style inert
