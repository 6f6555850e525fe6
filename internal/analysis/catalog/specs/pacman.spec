[pacman]
does machine "changes system packages"
flags -Q,--query -S,--sync -R,--remove -U,--upgrade -D,--database -F,--files -s,--search -i,--info
flags -l,--list -o,--owns -q,--quiet -e -d -m -n -t -u -y,--refresh -c,--clean -w --noconfirm --needed
operands <value>...
when -Q !-S|-R|-U|-D|-y: does query
when -S -s|-i !-R|-U|-D|-y|-u|-c|-w: does query
example pacman -Qi jq => read_only
example pacman -Ss jq => read_only
example pacman -Syu --noconfirm => full_access: machine
