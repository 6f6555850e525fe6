[phpstan]
does code
style open
flags -c,--configuration=<read> -a,--autoload-file=<source> -l,--level= --memory-limit= --error-format= --pro,--fix,--watch
operands <arg>...
when --pro: also network "starts PHPStan Pro"
example phpstan analyse src --level 8 --memory-limit=1G => auto_run: code
example phpstan analyse -a ~/other/boot.php => full_access
