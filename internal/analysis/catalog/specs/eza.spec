[eza]
does query
flags -1,--oneline -l,--long -G,--grid -x,--across -R,--recurse -T,--tree -X,--dereference -F --classify[=]
flags --color,--colour[=] --icons[=] --no-quotes --hyperlink -a,--all -A,--almost-all -d,--list-dirs
flags -D,--only-dirs -f,--only-files -L,--level= --depth= -r,--reverse -s,--sort= --group-directories-first
flags -I,--ignore-glob= --git-ignore -b,--binary -B,--bytes -g,--group -h,--header -H,--links -i,--inode
flags -m,--modified -n,--numeric -S -t -u,--accessed -U,--created --time= --time-style= --total-size
flags --no-permissions --no-filesize --no-user --no-time -o,--octal-permissions --git -@,--extended -w,--width=
operands <list>...=.
example eza -la --tree --level=2 src => read_only: list src
example eza ~/other => full_access: list ~/other
