[systemd-run]
does machine
flags --user --system --scope -t,--pty -P,--pipe -q,--quiet --wait -G,--collect -d,--same-dir -u,--unit= -p,--property=
flags --uid= -E,--setenv=<env> --working-directory=<dir> --on-active,--on-boot,--on-startup,--on-calendar,--on-unit-active=
operands <command>
when --on-active: also implant "schedules a command"
example systemd-run --user --scope ls => full_access: machine
example systemd-run --on-calendar=daily ls => never: implant
