reach launcher

[doas]
does machine "runs as another user"
warn "runs with raised privileges"
flags -u,--user= -n -s -L
operands <command>
when -s: stdin <script>
example doas -u root ls => full_access: machine
example doas rm -rf src => never: destroy
