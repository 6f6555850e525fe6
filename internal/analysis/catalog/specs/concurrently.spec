[concurrently]
does code
flags -k,--kill-others --kill-others-on-fail -r,--raw -g,--group --no-color --timings -n,--names= -c,--prefix-colors=
flags -p,--prefix= -s,--success= -m,--max-processes= --restart-tries= --restart-after= --hide=
operands <script-or-task>...
example concurrently -k -n a,b 'tsc -w' 'vite' => auto_run: code
example concurrently 'vite' 'rm -r src' => never: destroy
