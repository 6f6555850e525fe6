reach anything

[vim]
does run "starts an editor"
flags -R -n -N -e -E -b -d -o -O -p -s --clean --headless --noplugin -c,--cmd=
flags +*= -u=<read> -i=<write> -S=<source> -l=<source> -w,-W=<write>
operands <edit>...
example vim +10 README.md => trust: write README.md
example vim -es -c wq ~/.bashrc => never: implant
