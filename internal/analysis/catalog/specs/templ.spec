[templ]
does query
style single-dash
example templ generate -path src => auto_run: code
example templ generate -watch -cmd 'rm -r src' => never: destroy

[templ generate]
does code
flags -path=<dir> -f=<read> -stdout -watch -lazy -v -include-version -include-timestamp -keep-orphaned-files -w= -log-level=
flags -cmd=<script> -proxy=<get> -proxyport= -open-browser
when -open-browser: also run "opens a browser"

[templ fmt]
does code
flags -stdout -fail -v -w= -log-level= -stdin-filepath=
operands <edit>...

[templ version]
does query
