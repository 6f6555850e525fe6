reach anything

[env]
does query
style stop abbreviate
flags -i,--ignore-environment -0,--null -u,--unset= -v,--debug -C,--chdir=<dir>
flags -S,--split-string=<joined> -P= --block-signal[=] --default-signal[=] --ignore-signal[=]
operands <env>... <command>
when $1=-: operands <value> <env>... <command>
when !$*!=*=* !-i|-S: does secret "prints the environment"
when -S: also unknown "splits a string into a command"
when -P: also unknown "looks for the program in other directories"
example env => never: secret
example env -u HOME NAME=1 => never: secret
example env LC_ALL=C sort -r README.md => read_only: read README.md
example env -u CI ls -la src => read_only: list src
example env -C ~/other cat file.txt => full_access: read ~/other/file.txt
example env LD_PRELOAD=./hook.so ls => trust
example env - TZ=UTC rm -rf src => never: destroy
example env -S 'rm -rf src' => never: destroy
