[rails]
does code
style open
flags -v -T -e,--environment= -g,--grep= -c,--controller=
use rake @tasks
operands <task>...
example rails routes -g users => auto_run: code
example bin/rails db:migrate => trust: network
example rails db:rollback STEP=2 => never: destroy
example rails db:reset => never: destroy
example rails credentials:show => never: secret

[rails test,t|test:*]
does code
style open
flags -n,--name= -e,--environment= -s,--seed=
operands <arg>...
example rails test test/models/release_test.rb:12 => auto_run: code

[rails generate,g]
does code
style open
flags -f,--force -p,--pretend
when -f !-p: also destroy "overwrites the files that it generates"
operands <arg>...
example rails g migration DropLegacyUsers => auto_run: code

[rails destroy,d]
does code
style open
warn "deletes generated files"
operands <arg>...

[rails server,s]
does code
style open
flags -p,--port= -b,--binding= -e,--environment= -P,--pid=<write> -c,--config=<source>
operands <arg>...

[rails runner,r]
does code
flags -e,--environment= -w,--skip-executor
operands <ruby> <arg>...
when $1=*.rb: operands <source> <arg>...
when $1=-: stdin <ruby>
when -e!=test|development: also network "runs against a deployed environment"
when $1=*.delete_all*|*.destroy_all*|*.truncate*|*drop_table*: also destroy "deletes records"
when $1=*.credentials*: also secret "may print the credentials"
example rails runner 'puts User.count' => auto_run: code
example rails runner 'User.delete_all' => never: destroy

[rails console,c]
does run
operands <arg>...
stdin <ruby>

[rails dbconsole,db]
does network
operands <arg>...
stdin <sql>

[rails new|plugin|app:template|app:update]
flags -f,--force
when -f: also destroy "overwrites the files that it generates"
does network "installs gems"
operands <arg>...
