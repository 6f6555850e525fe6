[printenv]
does query
flags -0,--null
operands <variable>...
when #0: does secret "prints the environment"
example printenv => never: secret
example printenv PATH HOME => read_only
example printenv GITHUB_TOKEN => never: secret
