reach anything

[aws]
does run
globals --profile= --region= --output= --query= --endpoint-url=<url> --ca-bundle=<read> --color= --debug --no-cli-pager
globals --no-paginate --no-sign-request --no-verify-ssl --cli-read-timeout= --cli-connect-timeout= --cli-binary-format=
globals --no-cli-auto-prompt
# These names often begin with a slash, and are not paths.
globals --name= --names= --path= --prefix= --key= --log-group-name= --log-group-names= --log-group-name-prefix=
globals --log-stream-name= --secret-id= --path-prefix= --paths= --filter-pattern= --resource-path=
example aws sts get-caller-identity --profile dev => trust: fetch
example aws --endpoint-url https://s3.example.com s3 ls => trust: network s3.example.com

[aws help]
does query

[aws * help]
does query

[aws configure]
does run
operands <arg>...

[aws configure list|list-profiles]
does fetch
operands <arg>...

[aws configure get]
does fetch, secret "may print credentials"
operands <arg>...
when $1=region|output|*.region: does fetch
example aws configure get aws_secret_access_key => never: secret
example aws configure get region => trust

[aws configure export-credentials]
does fetch, secret "prints credentials"
operands <arg>...

[aws configure set|import]
does run
operands <arg>...
when $1!=region|output|*.region: also secret "changes the stored credentials"
when $1=*credential_process|*cli_pager: also implant "sets a program that aws later runs"

[@transfer]
does network
style remote-paths
flags --recursive --dryrun --quiet --only-show-errors --no-progress --follow-symlinks --no-follow-symlinks --exclude=
flags --include= --acl= --content-type= --content-encoding= --content-disposition= --cache-control= --expires= --metadata=
flags --metadata-directive= --storage-class= --sse= --sse-kms-key-id= --source-region= --request-payer= --size-only
flags --exact-timestamps
operands <arg>...

[aws s3 ls]
does fetch
flags --recursive --human-readable --summarize
operands <value>

[aws s3 cp]
use @transfer
operands <copy> <to>
when --recursive: operands <copy-tree> <to>
example aws s3 cp build/app.zip s3://bucket/app.zip => trust: network, read build/app.zip
example aws s3 cp .env s3://bucket/ => never: secret
example aws s3 cp s3://bucket/key ~/other/key => full_access

[aws s3 mv]
use @transfer
operands <move> <to>
when --recursive !--dryrun: also destroy "deletes the source files"

[aws s3 sync]
use @transfer
flags --delete
operands <copy-tree> <to>
when --delete !--dryrun: also destroy "deletes files at the target"
example aws s3 sync build s3://bucket => trust: network
example aws s3 sync build s3://bucket --delete => never: destroy

[aws s3 rm|rb]
does network, destroy "deletes stored objects"
flags --recursive --force --dryrun --quiet --exclude= --include=
operands <arg>...
when --dryrun: does fetch
example aws s3 rm s3://bucket/logs --recursive => never: destroy
example aws s3 rm s3://bucket/logs --recursive --dryrun => trust: fetch

[aws s3api get-object]
does fetch
style open
flags --bucket= --version-id= --range=
operands <write>...

[aws logs tail]
does fetch
style open
operands <value>...
example aws logs tail /aws/lambda/api --since 1h => trust: fetch

[aws ssm get-parameter*]
does fetch
style open abbreviate
flags --with-decryption
operands <value>...
when --with-decryption: also secret "prints decrypted parameters"
example aws ssm get-parameter --name /app/url => trust: fetch
example aws ssm get-parameter --name /app/key --with-decryption => never: secret

[aws apigateway get-api-key*]
does fetch
style open
flags --include-value,--include-values
operands <arg>...
when --include-value: also secret "prints API keys"

[aws secretsmanager get-secret-value|batch-get-secret-value]
does fetch, secret "prints a secret"
operands <arg>...
example aws secretsmanager get-secret-value --secret-id prod/db => never: secret

[aws sts assume-role*|assume-root|get-session-token|get-federation-token]
does fetch, secret "prints credentials"
operands <arg>...

[aws iam create-access-key|create-service-specific-credential|reset-service-specific-credential]
does fetch, secret "prints credentials"
operands <arg>...

[aws kms decrypt|generate-data-key|generate-data-key-pair]
does fetch, secret "prints decrypted data or keys"
operands <arg>...

[aws * get-login|get-login-password|get-authorization-token|get-token|generate-db-*auth-token|get-password-data]
does fetch, secret "prints credentials"
operands <arg>...
example aws ecr get-login-password --region eu-west-1 => never: secret

[aws * create-key-pair|get-*-credentials|get-credentials*|export-certificate|describe-user-pool-client|initiate-auth]
does fetch, secret "prints credentials"
operands <arg>...

[aws * admin-initiate-auth]
does fetch, secret "prints credentials"
operands <arg>...

[aws * download-default-key-pair|get-*-master-user-password|create-keys-and-certificate|list-api-keys]
does fetch, secret "prints credentials"
operands <arg>...

[aws glue get-connection|get-connections]
does fetch, secret "prints credentials"
operands <arg>...

[@variables]
does fetch, secret "prints the service's variables"
style open
operands <arg>...

[aws lambda get-function|get-function-configuration|list-functions|list-versions-by-function]
use @variables
when --query !--query!=State|LastUpdateStatus|LastModified|Runtime|Timeout|MemorySize|FunctionArn|Configuration.State|
  Configuration.LastUpdateStatus|Configuration.FunctionArn|Functions[].FunctionName|Functions[].FunctionArn: does fetch
example aws lambda get-function-configuration --function-name api => never: secret
example aws lambda get-function-configuration --function-name api --query Environment => never: secret
example aws lambda list-functions --query 'Functions[].FunctionName' => trust: fetch

[aws ecs describe-task-definition]
use @variables

[aws elasticbeanstalk describe-configuration-settings]
use @variables

[aws rds-data|redshift-data|athena execute-statement|start-query-execution]
does network
style open
flags --sql=<sql> --query-string=<sql>
operands <arg>...

[aws dynamodb execute-statement]
does network
style open
flags --statement=<sql>
operands <arg>...

[aws ecs execute-command]
does network
style open
flags --command=<elsewhere>
operands <arg>...

[aws * delete|delete-*|batch-delete-*|admin-delete-*|force-delete-*|terminate-*|purge-*|deregister-*|schedule-key-deletion]
does network, destroy "deletes cloud resources or their data"
flags --dry-run
operands <arg>...
when --dry-run: does fetch
example aws ec2 terminate-instances --instance-ids i-0abc => never: destroy
example aws --region eu-west-1 dynamodb delete-table --table-name users => never: destroy

[aws * close-account|release-address|remove-*|reset-*]
use aws * delete

[aws * describe-*|list-*|get-*|batch-get-*|head-*|search-*|filter-*|lookup-*|validate-*|query|scan|wait]
does fetch
style open
operands <arg>...
example aws logs filter-log-events --log-group-name /aws/lambda/api => trust: fetch

[aws * *]
does network
style open
operands <arg>...
example aws lambda update-function-code --function-name api --zip-file fileb://build/app.zip => trust: network
example aws lambda invoke --function-name api --payload fileb://.env build/out.json => never: secret
example aws secretsmanager create-secret --name app --secret-string file://.env => never: secret
