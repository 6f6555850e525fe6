[npm-run-all]
does code
style raw
means only-task *
operands <npm-task>...
example npm-run-all -p lint test => auto_run: code
example run-s build deploy => trust: network
