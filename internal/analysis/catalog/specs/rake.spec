[rake]
does code
style open
flags -T,--tasks -D,--describe -P,--prereqs -W,--where -n,--dry-run -t,--trace[=] -f,--rakefile=<source>
flags -C,--directory=<dir> -r,--require=<source> -I,--libdir=<list> -R,--rakelibdir=<source> -e,--execute=<ruby>
flags -p,--execute-print=<ruby> -E,--execute-continue=<ruby> -g,--system
use @tasks
operands <task>...
when -g: also run "runs tasks from outside the project"
example rake test TEST=test/app_test.rb => auto_run: code
example rake -T => auto_run: code
example rake db:migrate => trust: network
example rake release => trust: network
example rake db:drop db:create => never: destroy
example rake -C ~/other test => full_access

[@tasks]
when $*=db:migrate*|db:create*|db:seed*|db:prepare|db:setup|db:version|db:schema:dump: also network "connects to the database"
when $*=db:forward|data:migrate*: also network "connects to the database"
when $*=db:drop*|db:reset*|db:purge*|db:truncate_all|db:schema:load*|db:structure:load*: also destroy "empties the database"
when $*=db:seed:replant|db:migrate:reset*|db:setup*|db:fixtures:load: also destroy "empties the database"
when $*=db:rollback*|db:migrate:down*|db:migrate:redo*: also destroy "reverts migrations"
when $*=db:migrate* $*=VERSION=0: also destroy "reverts migrations"
when $*=credentials:show|credentials:edit|credentials:fetch|credentials:diff|encrypted:*: also secret "opens the credentials"
when $*=secrets:*: also secret "opens the credentials"
