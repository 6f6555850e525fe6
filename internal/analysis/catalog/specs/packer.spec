[packer]
does run
style single-dash
globals -var= -var-file=<read> -only= -except= -machine-readable

[packer version]
does query

[packer fmt|validate|inspect]
does code
flags -check -diff -recursive -syntax-only -write[=]
operands <arg>...
example packer validate -syntax-only image.pkr.hcl => auto_run: code

[packer init|plugins|build]
does network
flags -force -upgrade -debug -on-error= -color[=]
operands <arg>...
when -force: also destroy "replaces existing images"
example packer build image.pkr.hcl => trust: network
