[phpcs]
does code
style open
flags --standard=<arg> --report-file=<write> --bootstrap=<source> --config-set --config-delete
operands <arg>...
when --config-set|--config-delete: does run
example phpcs --standard=PSR12 src => auto_run: code
example phpcs --report-file=/etc/report.txt src => full_access
