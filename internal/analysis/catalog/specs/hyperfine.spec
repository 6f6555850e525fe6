[hyperfine]
does query
flags -w,--warmup= -r,--runs= -m,--min-runs= -M,--max-runs= -N -i,--ignore-failure --show-output
flags --style= --sort= -u,--time-unit= -n,--command-name= -D,--parameter-step-size=
flags -P,--parameter-scan=<value><value><value> -L,--parameter-list=<value><value> -S,--shell=
flags -p,--prepare=<script> -s,--setup=<script> -c,--cleanup=<script> -C,--conclude=<script> --reference=<script>
flags --input=<read> --output=<write> --export-json,--export-csv,--export-markdown,--export-asciidoc,--export-orgmode=<write>
operands <script>...
when -P|-L: also unknown "fills parameters into its commands"
when -S!=none|default|sh|bash|zsh: also unknown "runs its commands in another shell"
example hyperfine -w 3 'ls src' 'cat README.md' => read_only: list src, read README.md
example hyperfine --export-json out.json ls => auto_edit: write out.json
example hyperfine -p 'rm -rf src' ls => never: destroy
