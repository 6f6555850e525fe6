[netlify]
does run
globals --auth= --filter= --debug --json

[netlify build]
does code
flags --context= --dry --offline
operands <arg>...

[netlify status|logs|logs:*|sites:list|watch]
does fetch
operands <arg>...

[netlify deploy|dev|link|unlink|init|login|logout|sites:create|env:set|env:import|functions:*]
does network
flags -p,--prod -d,--dir=<read-tree> -s,--site= -m,--message= --build
operands <arg>...
example netlify deploy --prod --dir build => trust: network

[netlify api]
does network
flags -d,--data=
operands <arg>...
when $1=delete*: also destroy "deletes the resource"
when $1=getEnvVar*: also secret "prints the site's secrets"

[netlify env:get|env:list]
does fetch, secret "prints the site's secrets"
operands <arg>...

[netlify *:delete|env:unset|env:remove]
does network, destroy "deletes the site or its data"
operands <arg>...
example netlify sites:delete --force => never: destroy
