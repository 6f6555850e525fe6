[pytest]
does code
style open
flags -v -q -x -s -l -k= -m= -r= -n= -W= -p= -o,--override-ini=<arg> --tb= --deselect= --ignore= --ignore-glob= --log-format=
flags -c,--config-file=<read> --rootdir=<list> --junitxml,--junit-xml=<write> --html=<write> --log-file=<write>
flags --basetemp=<delete-tree> --cov-report=<arg> --pastebin= --tx= --base-url=<get>
operands <arg>...
when --pastebin: also network "uploads the results"
when --tx: also unknown "starts workers, perhaps on other machines"
when -o=addopts=*-*: also unknown "adds more options"
when $*=@*: also unknown "takes its arguments from a file"
example pytest tests/test_a.py::test_b -xvs -k 'not slow' --tb=short => auto_run: code
example pytest --cov=src --cov-report=term-missing -o addopts= => auto_run: code
example pytest --junitxml ~/other/out.xml => full_access: write ~/other/out.xml
example pytest --basetemp src => never: destroy
example pytest --pastebin all => trust: network
