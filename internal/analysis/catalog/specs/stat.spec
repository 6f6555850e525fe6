[stat]
does query
style abbreviate
flags -L,--dereference -c,--format= --printf= --file-system --terse --cached= -F -l -n -q -r -s -x
# These take a format only in BSD.
flags -f[=] -t[=]
operands <entry>...
when -L|-f: operands <list>...
when -c=%s !-c!=%s !--printf: prints number
example stat -c '%s %n' README.md => read_only: list README.md
example stat -f '%Sm' -t '%F' .env => read_only: list .env
example stat -f ~/other => full_access: list ~/other
