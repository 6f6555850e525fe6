[tar]
does query
style dashless abbreviate
flags -c,--create -r,--append -u,--update -x,--extract,--get -t,--list -d,--diff,--compare --delete -A,--catenate,--concatenate
flags -z,--gzip,--gunzip -j,--bzip2 -J,--xz -Z,--compress -a,--auto-compress --zstd --lzma --lzip -v,--verbose
flags -O,--to-stdout -p,--preserve-permissions,--same-permissions -k,--keep-old-files --skip-old-files
flags --keep-newer-files --overwrite -m,--touch -o --no-same-owner --no-same-permissions --same-owner --numeric-owner
flags --owner= --group= --uid= --gid= --uname= --gname= --mode= --mtime= --sort= --format= --posix -S,--sparse
flags --xattrs --no-xattrs --acls --no-acls --no-mac-metadata --disable-copyfile --exclude=<tar-exclude> --include= --exclude-vcs
flags --exclude-vcs-ignores --exclude-caches --wildcards --no-wildcards --anchored --no-anchored --strip-components=
flags --no-recursion --one-file-system --ignore-failed-read --warning= --totals --checkpoint[=] --null --force-local
flags -h,--dereference -P,--absolute-names --remove-files --recursive-unlink --transform,--xform= --checkpoint-action=
flags -C,--directory=<base> -X,--exclude-from=<read> -T,--files-from=<read> -I,--use-compress-program=<script>
flags --to-command=<script> -F,--info-script=<script> --rsh-command=<program>
means appends -r -u -A --delete
flags -f,--file=<read>
when -r|-u|-A|--delete: recast -f <write>
when -c: recast -f <artifact>
when --anchored|--no-wildcards|--include|-T: recast --exclude <value>
operands <value>...
when -c|-r|-u|-A|-d: operands <read-tree>...
when -h: search follow
when -x !-O|--to-command|-C: also <write-tree> .
when -x !-O|--to-command: recast -C <write-tree>
when -x -P|--transform: also unknown "extracts to paths that may lie anywhere"
when -c|-r|-u $*=@*|*/@*: also unknown "copies from another archive"
when -x -C*2: also unknown "changes directory between its paths"
when -T -c|-r|-u|-x: also unknown "takes its files from a list"
when --checkpoint-action: also unknown "may run a command at checkpoints"
when -f=*:* !--force-local: also network "opens an archive on another machine"
when --remove-files: also destroy "deletes the files that it archives"
when --recursive-unlink: also destroy "empties directories before extracting"
example tar -tzf build/app.tgz => read_only: read build/app.tgz
example tar tzf build/app.tgz => read_only: read build/app.tgz
example tar -xzOf build/app.tgz package/package.json => read_only
example tar czf build/src.tgz src => auto_edit: write build/src.tgz
example tar -czf /tmp/all.tgz . => never: secret
example tar -c src -f ~/other/src.tar => full_access: write ~/other/src.tar
example tar -czf build/src.tgz -C src . => auto_edit: write build/src.tgz
example tar -xzf /tmp/app.tgz -C build --strip-components=1 => auto_edit
example tar xf /tmp/app.tar -C ~/other => full_access
example tar -xPf /tmp/app.tar -C build => trust: unknown
example tar -cf /tmp/src.tar --remove-files src => never: destroy
example tar -xf /tmp/app.tar --to-command='rm -rf src' => never: destroy
example tar -cf /tmp/src.tar --checkpoint=1 --checkpoint-action=exec=date src => trust: unknown
example tar -czf /tmp/keys.tgz -C ~ .ssh => never: secret
example tar czf - src => read_only
