[composer]
does code
style open
globals -d,--working-dir=<dir> -n,--no-interaction -q,--quiet -v,--verbose -V --ansi --no-ansi --no-plugins --no-scripts
globals --no-cache
operands <composer-task> <arg>...
# Composer completes any unambiguous start of a command's name.
when $1=in|ins|inst|insta|instal|install|i|u|r|up|upd*|upg*|uni*|req*|rem*|rm|rei*|cr|cre*|g|gl|glo*|sel*|con|conf|confi|config|
  ex|exe|exec|b|br|bro|brow|brows|browse|ho|hom|home|o|ou|out|outd*|au|aud|audi|audit|sea|sear*|di|dia|diag*|f|fu|fun|fund|
  repo|repos*|ar|arc|arch|archi|archiv|archive|cc|clear-c*|clearc*: does run
example composer test -- --filter UserTest => auto_run: code
example composer deploy => trust: network
example composer -d ~/other test => full_access

[composer run-script,run]
does code
style open
flags --timeout=
operands <composer-task> <arg>...

[composer exec]
does code
style stop
operands <command>
example composer exec phpunit => auto_run: code

[composer install,i|update,u,upgrade|require,r|remove,rm,uninstall|reinstall|create-project|self-update,selfupdate|global]
does network "installs packages"
style open
operands <arg>...
when !--no-scripts: also <composer-task> pre-install-cmd, <composer-task> post-install-cmd, <composer-task> pre-update-cmd
when !--no-scripts: also <composer-task> post-update-cmd, <composer-task> pre-autoload-dump, <composer-task> post-autoload-dump
example composer require --dev phpunit/phpunit => trust: network

[composer outdated|audit|search|diagnose|fund|browse,home]
does fetch
operands <arg>...

[composer show,info]
does code
style open
flags -o,--outdated -l,--latest -a,--all --available -f,--format=
operands <arg>...
when -o|-l|-a|--available: does fetch

[composer dump-autoload,dumpautoload]
use composer validate
when !--no-scripts: also <composer-task> pre-autoload-dump, <composer-task> post-autoload-dump

[composer validate|depends,why|prohibits,why-not|licenses|check-platform-reqs|list|init|bump]
does code
style open
operands <arg>...
example composer dump-autoload -o => auto_run: code

[composer config]
does run
flags -g,--global -l,--list -a,--auth --unset -f,--file=<edit>
operands <value>...
when -l|-a: also secret "shows repository credentials"
when $1=*-oauth*|*-token*|http-basic*|bearer*: also secret "touches repository credentials"
example composer config -g github-oauth.github.com => never: secret
