[tflint]
does code
style open
flags --init --chdir=<dir> -c,--config=<read> --var-file=<read> -f,--format=
operands <arg>...
when --init: does network "downloads plugins"
example tflint --recursive => auto_run: code
example tflint --init => trust: network
