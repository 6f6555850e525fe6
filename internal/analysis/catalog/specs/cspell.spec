[cspell]
does code
style open
flags -c,--config=<source> -r,--root=<dir> -e,--exclude= --cache-location=<write>
operands <arg>...
when $1=link: does run "changes the global settings"
when -c=*://*: also fetch "downloads settings"
example cspell --no-progress 'docs/**' => auto_run: code
example cspell .env => never: secret
