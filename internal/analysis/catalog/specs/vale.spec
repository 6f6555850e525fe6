[vale]
does code
flags --config=<read> --glob= --output= --minAlertLevel= --filter= --ext= --no-exit --no-wrap --no-global --ignore-syntax -v
operands <read>...
example vale --minAlertLevel error docs => auto_run: code
example vale sync => trust: network

[vale sync]
does network "downloads styles"
flags --config=<read>
