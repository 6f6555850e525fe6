[ls]
does query
style abbreviate
flags -a,--all -A,--almost-all --author -b,--escape --block-size= -B,--ignore-backups -c -C --color[=] -d,--directory -e
flags -f -F --classify[=] --file-type --format= --full-time -g --group-directories-first -G,--no-group
flags -h,--human-readable --si -H,--dereference-command-line --hide= --hyperlink[=] --indicator-style= -i,--inode
flags --ignore= -k,--kibibytes -l -L,--dereference -m -n,--numeric-uid-gid -N,--literal -o -O -p -P
flags -q,--hide-control-chars --show-control-chars -Q,--quote-name --quoting-style= -r,--reverse -R,--recursive -s,--size
flags -S --sort= --time= --time-style= -t --tabsize= -u -U -v --width= -W -x -X -y -Z,--context --zero --dired -1 -@ -%
# Each of these takes a value in only one of GNU and BSD.
flags -D[=] -I[=] -T[=] -w[=]
operands <list>...=.
when -d|-l !-L|-H: operands <entry>...=.
when -L -R: search follow
when !-b|--author|-C|--color|-e|-F|--classify|--file-type|--format|--full-time|-g|--hyperlink|--indicator-style|-i|-l|-m|-n|-o|-O|-p|-q|-Q|--quoting-style|-R|-s|-x|-Z|--zero|--dired|-@|-%|-D|-T|-w|--width|-G|-W|-y: prints operands
example ls => read_only: list .
example ls -la .env src => read_only: list .env, list src
example ls -lT ~/other => full_access: list ~/other
example ls -t docs/*.md | head -1 | xargs cat => read_only
example ls -l docs/*.md | xargs cat => trust: unknown
