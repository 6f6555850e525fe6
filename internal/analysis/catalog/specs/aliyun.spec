[aliyun]
does uncatalogued
style inert
when $*=GetSecretValue|AssumeRole|CreateAccessKey: also secret "prints credentials"
when $*=Delete*|rm: also destroy "deletes cloud resources or their data"
example aliyun ecs DeleteInstance --InstanceId i-1 => never: destroy
example aliyun ecs DescribeInstances => trust: run
