[phpunit]
does code
style open
flags --filter= --testsuite= --group= --exclude-group= -d=<arg> -c,--configuration=<read> --bootstrap=<source>
flags --log-junit=<write> --coverage-clover=<write> --coverage-cobertura=<write> --coverage-html=<mkdir>
flags --coverage-xml=<mkdir> --coverage-text[=<write>]
operands <arg>...
example vendor/bin/phpunit --filter '/testLogin/' tests/Unit => auto_run: code
example phpunit --log-junit ~/other/junit.xml => full_access: write ~/other/junit.xml
