[gotestsum]
does code
flags -f,--format= --format-hide-empty-pkg --format-icons= --format-hivis --hide-summary= --no-color --debug --watch
flags --watch-chdir --max-fails= --packages=<arg> --rerun-fails[=] --rerun-fails-max-failures= --rerun-fails-run-root-test
flags --raw-command --jsonfile=<write> --junitfile=<write> --rerun-fails-report=<write> --junitfile-project-name=
flags --post-run-command=<script>
operands <arg>...
when --raw-command: operands <command>
when $*=-exec*|--exec*|-toolexec*|--toolexec*|*-extld*: also unknown "starts another program"
example gotestsum --format testname -- -race ./... => auto_run: code
example gotestsum -- -exec /tmp/wrap ./... => trust: unknown
example gotestsum --raw-command -- rm -r src => never: destroy
