[parallel]
does unknown "builds commands from its input"
flags -j,-P,--jobs= -n,--max-args= -N= -L= -k,--keep-order -0,--null -m -X -q,--quote -u,--ungroup
flags -v -t,--verbose -r --bar --eta --progress --tag --line-buffer,--lb --pipe --block= --will-cite
flags --no-notice --halt= --timeout= --delay= --retries= -C,--colsep= -d,--delimiter= -I= --dry-run
flags -a,--arg-file=<read> --joblog=<write> --results=<write-tree> -S,--sshlogin=<host>
operands <joined>
when $1=:::: operands <value> <script>...
when $1=:::: also unknown "runs its arguments as commands"
when #0: stdin <script>
when $1=rm|*/rm|shred !--dry-run: also destroy "deletes the files that its input names"
example parallel -j4 wc -l ::: README.md => trust: unknown
example parallel cat ::: .env => never: secret
example ls | parallel rm -rf => never: destroy
