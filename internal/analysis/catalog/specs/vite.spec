[vite]
does code
style open
flags -c,--config=<source> --base= -m,--mode= --port= --outDir=<delete-tree>
operands <arg>...
example vite build --mode production --base /app/ => auto_run: code
example vite --port 5173 => auto_run: code
# The output directory is emptied first.
example vite build --outDir src => never: destroy
