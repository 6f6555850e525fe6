[date]
does query
style abbreviate
flags -u,--utc,--universal -d,--date= -I,--iso-8601[=] -R,--rfc-email,--rfc-2822 --rfc-3339=
flags --debug --resolution -j -n -v= -z= -s,--set= -r,--reference=<list> -f,--file=<read>
operands <value>...
when $*!=+* !-j: does machine "sets the clock"
when -s: does machine "sets the clock"
when #1 $1=+* !-f: prints date
example date -u +%Y-%m-%dT%H:%M:%SZ => read_only
example date -v-1d +%F => read_only
example date -j -f %Y-%m-%d 2024-01-31 +%s => read_only
example touch "build/run-$(date +%s).log" => auto_edit
example date -s '2020-01-01' => full_access: machine
example date 010112002020 => full_access: machine
example date -f .env => never: secret
