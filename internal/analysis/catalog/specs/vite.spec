[vite]
does code
style open
flags -c,--config=<source> --base= -m,--mode= --port= --outDir,--out-dir=<delete-tree> --open[=]
operands <arg>...
when --open: also run "opens a browser"
example vite build --mode production --base /app/ => auto_run: code
example vite --port 5173 => auto_run: code
# The output directory is emptied first.
example vite build --outDir src => never: destroy
