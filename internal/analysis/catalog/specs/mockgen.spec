[mockgen]
does code
style single-dash
flags -source=<read> -destination=<write> -copyright_file=<read> -package= -self_package= -imports= -aux_files=<arg> -mock_names=
flags -exclude_interfaces= -build_constraint= -typed -write_package_comment -write_source_comment -write_generate_directive
flags -version
operands <arg>...
example mockgen -source=src/main.go -destination=src/mock.go -package main => auto_run: write src/mock.go
example mockgen -exec_only /tmp/tool io Reader => trust
