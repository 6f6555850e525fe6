[tokei]
does query
flags -e,--exclude= -f,--files -s,--sort= -r,--rsort= -t,--type,--types= -o,--output=
flags -C,--compact -c,--columns= -l,--languages --hidden --no-ignore -n,--num-format=
operands <list>...=.
example tokei -s code src => read_only: list src
example tokei ~/other => full_access
