[ng]
does query
example ng test --watch=false --browsers ChromeHeadless => auto_run: code
example ng run app:deploy => trust: network
example ng add @angular/material => trust: network

[ng build,b|serve,s,dev|test,t|lint|e2e,e|generate,g|extract-i18n|version,v]
does code
style open
flags --base-href= --deploy-url= --output-path,--outputPath=<delete-tree> --karma-config=<source> --proxy-config=<source>
operands <arg>...
flags -o,--open
when -o: also run "opens a browser"

[ng run]
use ng build
operands <task> <arg>...

[ng add|update|new,n|deploy]
use npm @remote

[ng completion]
does implant "edits the shell's start-up file"
