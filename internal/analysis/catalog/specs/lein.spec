[lein]
does code
style open
operands <task>...
when $*=deps|search|new|upgrade|ancient: also network "downloads packages"
when $*=deploy*|release*|push: also network "publishes the project"
when $1=run|test: operands <value> <arg>...
when $1=update-in|shell|exec: also run
when $*=pprint: also secret "prints the project with the user's profiles"
when $*=:connect: also network "connects to another process"
example lein test :only app.core-test => auto_run: code
example lein with-profile prod deploy clojars => trust: network
