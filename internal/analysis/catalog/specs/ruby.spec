reach launcher
reach far -e

[ruby]
does code
style stop
flags -e=<ruby> -r=<source> -I=<list> -C=<dir> -E= -W[=] -F[=] -0[=] -i[=<suffix>] -a -c -d -l -n -p -s -w -S -v -h
flags --version --verbose --yjit --jit --disable-gems --disable= --enable= --enable-frozen-string-literal
operands <source> <arg>...
when -e: operands <arg>...
when -e -n|-p: operands <read>...
when -e -i: operands <edit>...
when $1=- !-e: operands <value> <arg>...
when #0 !-e|-v|-c: stdin <ruby>
when $1=- !-e|-c: stdin <ruby>
when $1=bin/*|./bin/* !-e|-c: operands <command>
when -S: operands <command>
when -c !-e|-r: does query
when -c !-e: operands <read> <value>...
when -v|-h #0 !-e|-r: does query
means quiet -n
means echoes -p
example ruby -v => read_only
example ruby -c lib/app.rb => read_only: read lib/app.rb
example ruby -Itest test/app_test.rb -n test_name => auto_run: code
example ruby -rjson -e 'puts JSON.generate([1])' => auto_run: code
example ruby -e 'puts File.read(".env")' => never: secret
example ruby -e 'system("ls")' => trust: run
example ruby -pi -e 'gsub(/a/, "b")' ~/other/file.txt => full_access: write ~/other/file.txt
example ruby bin/rails db:drop => never: destroy
