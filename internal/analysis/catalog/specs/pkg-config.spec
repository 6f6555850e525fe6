[pkg-config]
does query
flags --cflags --cflags-only-I --cflags-only-other --libs --libs-only-L --libs-only-l --libs-only-other --modversion
flags --exists --static --shared --list-all --list-package-names --print-errors --short-errors --silence-errors
flags --errors-to-stdout --print-requires --print-requires-private --print-provides --print-variables --path --validate
flags --uninstalled --define-prefix --variable= --define-variable= --atleast-version= --exact-version= --max-version=
flags --with-path=<list> --log-file=<write>
operands <value>...
when $*=*/*|*.pc: operands <read>...
example pkg-config --cflags --libs 'glib-2.0 >= 2.70' => read_only
example pkg-config --log-file=build/pc.log --exists zlib => auto_edit: write build/pc.log
