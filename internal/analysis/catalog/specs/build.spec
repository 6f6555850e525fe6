[build]
does code
flags -s,--sdist -w,--wheel -n,--no-isolation -x,--skip-dependency-check -v,--verbose --installer= -C,--config-setting=
flags -o,--outdir=<write-tree>
operands <source>
example python -m build --wheel => auto_run: code
example python -m build -o ~/other/dist => full_access
