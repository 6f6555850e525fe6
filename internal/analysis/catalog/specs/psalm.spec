[psalm]
does code
style open
flags -c,--config=<read> -r,--root=<dir> --report=<write> --set-baseline[=<write>] --plugin=<source> --shepherd[=]
operands <arg>...
when --shepherd: also network "uploads the results"
example psalm --no-cache => auto_run: code
example psalm --shepherd => trust: network
