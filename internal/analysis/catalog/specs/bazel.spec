[bazel]
does run
flags --output_base=<mkdir> --output_user_root=<mkdir> --bazelrc=<read> --host_jvm_args=<arg> --batch --nohome_rc
flags --nosystem_rc

[@build]
does code
style open
flags -c,--compilation_mode= -j,--jobs= --config= --test_filter= --test_output= --test_arg=<arg> --platforms= --output=
flags --define= --run_under=<program> --workspace_status_command=<program> --credential_helper=<program>
flags --remote_cache=<url> --remote_executor=<url> --bes_backend=<url> --disk_cache=<mkdir> --profile=<write>
flags --build_event_json_file=<write> --script_path=<write> --output_file=<write> --override_repository=<arg>
# Labels such as //src:app are not paths.
operands <value>...
flags --build_event_text_file,--build_event_binary_file,--execution_log_json_file,--execution_log_binary_file=<write>
flags --execution_log_compact_file,--explain,--memory_profile,--starlark_cpu_profile,--remote_grpc_log=<write>
flags --symlink_prefix=<arg> --repository_cache=<mkdir> --sandbox_writable_path=<write-tree> --shell_executable=<program>
flags --remote_downloader,--experimental_remote_downloader=<url> --registry=<get>
when $*=client-env: also secret "prints the environment"

[bazel build|test|coverage|query|cquery|aquery|info|clean|shutdown|mod|version|help]
use @build
example bazel test //... --test_output=errors => auto_run: code
example bazel build //src:app --remote_cache=grpcs://cache.example.com => trust: network cache.example.com

[bazel run]
use @build
operands <task> <arg>...
when $1=*push*|*.apply|*.delete|*publish*|*deploy*: also network "may publish or deploy"
example bazel run //:gazelle => auto_run: code
example bazel run //app:image_push => trust: network

[bazel fetch|sync|vendor]
does network "downloads dependencies"
operands <value>...
