[tailwindcss]
does code
flags -i,--input=<read> -o,--output=<write> -c,--config=<source> --cwd=<dir> --content= -m,--minify --optimize -w,--watch[=]
flags -p,--poll --postcss --map --no-autoprefixer --full --esm --ts
operands <arg>...
example tailwindcss -i src/in.css -o build/out.css --minify => auto_run: write build/out.css
example tailwindcss -o ~/other/out.css => full_access
