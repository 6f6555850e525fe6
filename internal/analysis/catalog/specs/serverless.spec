[serverless]
does run
globals -s,--stage= -r,--region= -c,--config=<read> --aws-profile= --org= --app= --param= --verbose -f,--function=

[serverless info|logs|metrics]
does fetch
operands <arg>...

[serverless print]
does fetch, secret "prints the configuration with its secrets resolved"
operands <arg>...

[serverless deploy|rollback|invoke|login|dev|plugin|package]
does network
flags -p,--path=<arg> -d,--data=
operands <arg>...
example serverless deploy --stage dev => trust: network

[serverless remove]
does network, destroy "deletes the service and its resources"
operands <arg>...
example serverless remove --stage prod => never: destroy
