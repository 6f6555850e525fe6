[zip]
does query
flags -r,--recurse-paths -q,--quiet -v,--verbose -j,--junk-paths -u,--update -y,--symlinks -X -D -o -g
flags -FS,--filesync -0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -e,--encrypt -P,--password= -x,--exclude= -i,--include=
flags -d,--delete -m,--move -sf,--show-files -@ -R,--recurse-patterns -O,--out=<write> -TT,--unzip-command=<script>
operands <edit> <read>...
when -r: operands <edit> <read-tree>...
when -R: operands <edit> <value>...
when -R: also <read-tree> .
when -d: operands <edit> <value>...
when -sf #1: operands <read>
when !-y: search follow
when -@: also unknown "takes its files from a list"
when -m: also destroy "deletes the files that it archives"
when #1+ $1!=*.*|- !-sf: also unknown "adds an ending to the archive's name"
when $1=*.*/* $1!=*.zip|*.jar|*.war|*.whl|*.vsix|*.epub|*.xpi !-sf: also unknown "adds an ending to the archive's name"
when -O!=*.zip|*.jar|*.war|*.whl|*.vsix|*.epub|*.xpi: also unknown "adds an ending to the archive's name"
example zip -qr build/src.zip src -x '*.tmp' => auto_edit: write build/src.zip
example zip -r /tmp/all.zip . => never: secret
example zip -rm build/src.zip src => never: destroy
example zip build/out README.md => trust: unknown
example zip build/a.zip README.md -O build/b => trust: unknown
example zip build/a.zip README.md -O build/b.zip => auto_edit: write build/b.zip
