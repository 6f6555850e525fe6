[journalctl]
does query
style abbreviate
flags -u,--unit= --user-unit= --user --system -n,--lines[=] -f,--follow -e,--pager-end -x,--catalog -r,--reverse -k,--dmesg
flags -b,--boot[=] -a,--all -l,--full -q,--quiet --no-pager --no-hostname --utc -S,--since= -U,--until= -p,--priority=
flags -t,--identifier= -g,--grep= -o,--output= --disk-usage --list-boots -1 -2 -D,--directory=<read-tree> --file=<read>
flags --vacuum-size,--vacuum-time,--vacuum-files= --rotate --flush --sync --setup-keys --update-catalog --relinquish-var
operands <value>...
when --rotate|--flush|--sync|--setup-keys|--update-catalog|--relinquish-var: does machine
when --vacuum-size: does machine, destroy "deletes old logs"
example journalctl -u app -n 50 --no-pager => read_only
example journalctl --vacuum-time=1d => never: destroy
