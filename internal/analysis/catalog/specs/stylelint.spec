[stylelint]
does code
style open
flags -c,--config=<source> --custom-syntax=<source> --custom-formatter=<source> -i,--ignore-path=<read> -o,--output-file=<write>
operands <arg>...
flags --fix[=]
when --fix: operands <rewrite>...=.
example stylelint --fix 'src/**/*.css' => auto_run: code
example stylelint -o ~/other/report.txt src => full_access: write ~/other/report.txt
