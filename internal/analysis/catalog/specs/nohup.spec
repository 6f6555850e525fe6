reach far

[nohup]
does query
operands <command>
example nohup cat README.md => read_only: read README.md
example nohup rm -rf src => never: destroy
