[cProfile]
does code
style stop
flags -o,--outfile=<write> -s,--sort= -m
operands <source> <arg>...
when -m: operands <module>
example python -m cProfile -s tottime src/main.py => auto_run: code
example python -m cProfile -m pip install requests => trust: network
