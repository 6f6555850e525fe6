reach anything

[clojure]
does code
style open
style single-dash
flags -M*[=<task>] -X*[=<task>] -T,-T*[=<task>] -A* -J*=<arg> -P -Sdeps= -Spath -Stree -m,-main= -e,-eval= -i,-init=<source>
operands <arg>...
when -P|-Sdeps: also network "downloads packages"
when -T=tools: also network "installs a tool"
when $1=deploy*|release*|publish*: also network "publishes the project"
when -e: also run "evaluates Clojure code"
example clojure -M:test => auto_run: code
example clojure -T:build deploy => trust: network
example clojure -P => trust: network
