reach launcher

[su]
does machine "runs as another user"
warn "runs with raised privileges"
style abbreviate
flags -l,--login -m,-p,--preserve-environment -P,--pty -g,--group= -s,--shell=<program> -c,--command,--session-command=<script>
operands <value> <arg>...
when !-c: stdin <script>
example su - dev -c 'ls' => full_access: machine
example su -c 'rm -rf src' => never: destroy
