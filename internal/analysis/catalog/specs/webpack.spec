[webpack]
does code
style open
flags -c,--config=<source> -o,--output-path=<write-tree> --output-public-path= --output-clean
operands <arg>...
when $1=init|create|new|c|n|loader|l|plugin|p: does network "installs packages"
when -o --output-clean: also destroy "empties the output directory"
flags --open[=] --open-target= --open-app-name=<program>
when --open|--open-target: also run "opens a browser"
example webpack --mode production => auto_run: code
example webpack -o ~/other/out => full_access
