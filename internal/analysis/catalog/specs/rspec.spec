[rspec]
does code
style open
flags -e,--example= -E,--example-matches= -t,--tag= -f,--format= -o,--out=<write> --deprecation-out=<write>
flags -r,--require=<source> -I=<list> -O,--options=<read> -P,--pattern= --exclude-pattern= --seed= --order=
operands <arg>...
example rspec spec/app_spec.rb:12 -e '/api/users' --fail-fast => auto_run: code
example rspec -o ~/other/report.txt => full_access: write ~/other/report.txt
