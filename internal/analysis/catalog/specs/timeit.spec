[timeit]
does code
flags -n,--number= -r,--repeat= -u,--unit= -p,--process -v,--verbose -s,--setup=<python>
operands <python>...
example python -m timeit 'sum(range(9))' => auto_run: code
example python -m timeit 'import shutil; shutil.rmtree("src")' => never: destroy
