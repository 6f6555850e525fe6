[tree]
does query
style detached
flags -a -d -l -f -x -L= -P= -I= --gitignore --ignore-case --matchdirs --prune --noreport
flags --charset= --filelimit= --timefmt= -q -N -Q -p -u -g -s -h --si --du -D -F --inodes
flags --device -v -t -c -U -r --dirsfirst --filesfirst --sort= -i -A -S -n -C -X -J -o=<write>
operands <list>...=.
when -l: search follow
# Given a file, --gitignore takes its rules from that.
when --gitignore: operands <read>...=.
when --gitignore -l: also unknown "follows links"
example tree -a -L 2 -I node_modules => read_only: list .
example tree -o out.txt src => auto_edit: write out.txt
example tree ~/other => full_access: list ~/other
example tree -aL2 src => read_only: list src
example tree -Idocs '*.go' README.md => trust
