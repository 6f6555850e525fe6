[jar]
does query
style dashless
# The archive of -f is read as the first operand, since its role depends on the mode.
flags -c,--create -t,--list -x,--extract -u,--update -d,--describe-module -v,--verbose -0,--no-compress -M,--no-manifest -f
flags -m -e --file=<arg> --manifest=<read> --main-class= --release= --date= -C=<read-tree><arg>
operands <read> <value>...
when -c|-u: operands <artifact> <read-tree>...
when -c|-u !-f: operands <read-tree>...
when -c|-u -m: operands <arg> <arg> <read-tree>...
when -c|-u -e: operands <arg> <arg> <read-tree>...
when --file: does code
when -x: also <write-tree> .
when -x -C: also unknown "extracts into another directory"
when $*=@*: also unknown "takes arguments from a file"
example jar tf build/app.jar => read_only: read build/app.jar
example jar -cf build/app.jar src => auto_edit: write build/app.jar
example jar cf /tmp/all.jar . => never: secret
example cd ~/other && jar xf /tmp/app.jar => full_access
