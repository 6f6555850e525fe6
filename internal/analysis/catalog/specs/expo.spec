[expo]
does query
example expo start --clear => auto_run: code
example expo start --tunnel => trust: network
example expo install expo-camera => trust: network
example expo prebuild --clean => never: destroy

[expo start|export|export:web|lint|config|serve|customize]
does code
style open
flags --output-dir=<delete-tree> --tunnel -m,--host=
operands <arg>...
when --tunnel: also network "opens a public tunnel"
when -m=tunnel: also network "opens a public tunnel"
flags -a,--android -i,--ios -w,--web
when -a|-i|-w: also run "opens the app on a device or in a browser"

[expo prebuild]
use npm @remote
flags --clean
when --clean: also destroy "deletes the ios and android directories"

[expo install|run|run:ios|run:android|publish|upgrade|whoami]
use npm @remote

[expo login|logout|register]
use npm login
