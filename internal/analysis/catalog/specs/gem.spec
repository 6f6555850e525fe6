[gem]
does run
flags -v,--version
when -v: does query

[gem list|info|contents|which|specification|dependency]
does query
flags -l,--local -r,--remote -b,--both -a,--all -d,--details -e,--exact -i,--installed -v,--version= -q,--quiet
flags --no-versions
operands <value>...
when -r|-b: does fetch
example gem list rails => read_only
example gem list --remote rails => trust: fetch

[gem env,environment]
does query
operands <value>
when #0: does run

[gem search|outdated|fetch]
does fetch
operands <arg>...

[gem build]
does code
flags -o,--output=<write> -C=<dir> --strict --force
operands <arg>...

[gem install,i|update|pristine|uninstall|cleanup|exec]
does network "changes the installed gems"
flags -v,--version= -i,--install-dir=<mkdir> -n,--bindir=<mkdir> -s,--source=<url> -N,--no-document --user-install --pre
operands <arg>...
example gem install rails -v 7.1 => trust: network

[gem push|owner|signin]
does network "publishes to the gem server"
flags --host=<url> -k,--key= --otp=
operands <arg>...

[gem yank]
does network, destroy "removes a published gem"
operands <arg>...
example gem yank app -v 1.0.0 => never: destroy
