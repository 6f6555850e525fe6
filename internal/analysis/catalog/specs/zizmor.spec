[zizmor]
does code
flags -p,--pedantic -o,--offline --no-online-audits --no-progress --no-exit-codes --no-config --strict-collection -q,--quiet
flags -v,--verbose -V --fix[=] --persona= --format= --color= --min-severity= --min-confidence= --collect= -c,--config=<read>
operands <read>...
when --fix: operands <edit>...
example zizmor --offline .github/workflows => auto_run: code
example zizmor ~/other => full_access: read ~/other
