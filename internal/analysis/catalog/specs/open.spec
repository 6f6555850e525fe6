reach far

[open]
does run "opens a file or URL in an application"
flags -a= -b= -e -t -f -F -g -h -j -n -R,--reveal -W,--wait-apps -u=<url>
flags --env=<env> --args=<args> --stdin=<read> --stdout,--stderr=<write>
operands <arg>...
example open -a Safari https://example.com/ => trust: run
example open docs/guide.md => trust: run
example open .env => never: secret
