[air]
does code
style single-dash
flags -c=<source> -d -v -build.cmd=<script> -build.full_bin=<script> -build.bin=<source>
operands <arg>...
example air -c .air.toml => auto_run: code
example air --build.cmd 'rm -r src' => never: destroy
