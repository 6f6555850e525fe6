[protoc]
does code
style open
flags -I,--proto_path=<list> -o,--descriptor_set_out=<write> --dependency_out=<write> --plugin=<program>
flags --go_out,--go-grpc_out,--python_out,--pyi_out,--grpc_python_out,--cpp_out,--java_out,--js_out,--grpc_out=<arg>
operands <arg>...
when $*=@*: also unknown "takes its arguments from a file"
example protoc -I src --go_out=. --go_opt=paths=source_relative src/api.proto => auto_run: code
example protoc --plugin=protoc-gen-x=/tmp/x --x_out=. api.proto => trust: unknown
example protoc --go_out ~/other api.proto => full_access
