reach runner run

[conda]
does query
flags -V
globals --json -q,--quiet -v,--verbose
example conda env list => read_only
example conda run -n dev pytest => auto_run: code
example conda install -y numpy => trust: network
example conda init bash => never: implant
example conda env remove -n dev => never: destroy

[conda list|info]
does query
flags -n,--name= -p,--prefix=<list> -e,--envs,--export --base --explicit --show-channel-urls
operands <value>

[conda env list|export]
use conda list
flags --from-history --no-builds -f,--file=<write>

[conda activate|deactivate]
does code
operands <arg>

[conda run]
does code
flags -n,--name= -p,--prefix=<source> --cwd=<dir> --no-capture-output,--live-stream
operands <command>

[conda install|create|update,upgrade|search]
does network "installs packages"
style open
flags -p,--prefix=<write-tree> -f,--file=<read> -c,--channel= -n,--name= -y
operands <arg>...

[conda env create|update]
use conda install

[conda remove,uninstall]
use conda install
flags --all
when --all: also destroy "deletes the environment"

[conda env remove]
does destroy "deletes the environment"
style inert

[conda init]
does implant "edits the shell's start-up file"
style inert

[conda config]
does run
style open
flags --add,--append,--prepend,--set=<value><value>
operands <arg>...
when --add: does implant "changes the settings of every later install"
