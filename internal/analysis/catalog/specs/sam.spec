[sam]
does run
globals --profile= --region= --debug --config-env= --config-file=<read> -t,--template,--template-file=<read> --stack-name=

[sam build]
does code
flags -u,--use-container -p,--parallel -c,--cached --parameter-overrides=
operands <arg>...
when -u: also network
flags -b,--build-dir=<delete-tree>
example sam build --parallel => auto_run: code

[sam validate]
does code
flags --lint
operands <arg>...

[sam logs|traces|list]
does fetch
flags -n,--name= --cw-log-group= --tail
operands <arg>...

[sam deploy|sync|package|publish|local|remote|init|pipeline]
does network
operands <arg>...
example sam deploy --guided => trust: network

[sam delete]
does network, destroy "deletes the stack"
operands <arg>...
example sam delete --no-prompts => never: destroy
