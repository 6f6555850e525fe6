[ctest]
does code
style open
style single-dash
flags -test-dir=<dir> -R,-tests-regex= -E,-exclude-regex= -L,-label-regex= -LE= -C,-build-config= -preset= -timeout=
flags -repeat= -O,-output-log=<write> -output-junit=<write> -S,-script=<source> -D,-dashboard= -T,-test-action=
flags -M,-test-model= -build-and-test -SP,-script-new-process=<source> -extra-submit=<read> -overwrite=
operands <arg>...
when -D: also network "may submit results to a dashboard"
when -T=submit|update: also network "may submit results to a dashboard"
when -build-and-test: also run
when -extra-submit: also network "submits files to a dashboard"
when -overwrite: also unknown "overrides settings, which can name a program"
when -T=all: also network "may submit results to a dashboard"
example ctest --test-dir build --output-on-failure -R parser -j4 => auto_run: code
example ctest -D Experimental => trust: network
