[fd]
does query
flags -H,--hidden -I,--no-ignore --no-ignore-vcs --no-ignore-parent --no-require-git -u,--unrestricted
flags -s,--case-sensitive -i,--ignore-case -g,--glob --regex -F,--fixed-strings --and= -a,--absolute-path
flags -l,--list-details -L,--follow -p,--full-path -0,--print0 -d,--max-depth,--maxdepth= --min-depth=
flags --exact-depth= -E,--exclude= --prune -t,--type= -e,--extension=<ending> -S,--size= --changed-within,--newer=
flags --changed-before,--older= -o,--owner= --format= -c,--color= -j,--threads= --max-results= -1 -q,--quiet
flags --show-errors --strip-cwd-prefix[=] --one-file-system --path-separator= --batch-size= -h -V
flags --ignore-file=<read> --search-path=<list> --base-directory=<dir> -x,--exec=<each> -X,--exec-batch=<each>
operands <value> <list>...=.
means name-piece {.} {/} {//} {/.}
search recursive skip-hidden skip-ignored
when -H|-u|--ignore-file: search hidden
when -I|-u|--no-ignore-vcs|--no-ignore-parent|--ignore-file: search ignored
when -L: search follow
when !-x|-X|-l|--format|--path-separator|--base-directory: prints names
example fd -e go . src => read_only: list src
example fd -e go | xargs wc -l => read_only
example fd -HI env | xargs cat => never: secret
example fd notes ~/other => full_access: list ~/other
example fd -e go -x wc -l => read_only
example fd -HI -x cat => never: secret
example fd -t d cache -X rm -rf => never: destroy
