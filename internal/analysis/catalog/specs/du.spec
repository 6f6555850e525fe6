[du]
does query
style abbreviate
flags -0,--null -a,--all -A,--apparent-size -B,--block-size= -b,--bytes -c,--total -D,--dereference-args -d,--max-depth= -H
flags -g -h,--human-readable --inodes -k -L,--dereference -l,--count-links -m -P,--no-dereference -S,--separate-dirs --si
flags -s,--summarize -t,--threshold= --time[=] --time-style= -X,--exclude-from=<read> --exclude= -I= -x,--one-file-system
operands <entry>...=.
when -L|-H: operands <list>...=.
when -L: search follow
example du -sh src docs => read_only: list src
example du -d 1 ~/other => full_access: list ~/other
