[ktlint]
does code
style open
flags -F,--format -R,--ruleset=<source> --editorconfig=<read> --baseline=<edit> --reporter=<arg> -l,--log-level=
operands <arg>...
when -F: operands <rewrite>...=.
example ktlint -F 'src/**/*.kt' => auto_run: code

[ktlint installGit*]
does run, implant "installs a git hook"
operands <arg>...
example ktlint installGitPreCommitHook => never: implant
