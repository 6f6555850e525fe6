[csplit]
does query
flags -f,--prefix=<prefix> -k,--keep-files --suppress-matched -n,--digits= -s,--quiet,--silent -z,--elide-empty-files
operands <read> <value>...
when !-f: also <prefix> xx
example csplit README.md '/^#/' '{*}' => auto_edit: read README.md
example csplit -f ~/other/part README.md 10 => full_access
