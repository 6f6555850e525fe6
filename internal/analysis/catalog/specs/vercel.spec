[vercel]
does network "deploys the project"
globals --cwd=<dir> -t,--token= -S,--scope= -T,--team= -A,--local-config=<read> -Q,--global-config=<read> -d,--debug -y,--yes
globals --prod --prebuilt --target= --environment= --no-color
flags -v
operands <arg>...
when -v #0: does query
example vercel --prod => trust: network

[vercel build]
does code
operands <arg>...

[vercel list,ls|inspect|logs|whoami]
does fetch
operands <arg>...

[vercel remove,rm]
does network, destroy "deletes deployments"
operands <arg>...
example vercel rm shop --yes => never: destroy

[vercel pull]
does fetch, secret "writes the project's secrets to a file"
operands <arg>...

[vercel env|project,projects|domains|dns|alias|certs|blob]
does network
operands <arg>...

[vercel env pull]
does fetch, secret "writes the project's secrets to a file"
operands <arg>...
example vercel env pull => never: secret

[vercel env|project,projects|domains|dns|alias|certs|blob remove,rm,del]
does network, destroy "deletes the resource"
operands <arg>...
