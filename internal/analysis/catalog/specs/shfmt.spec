[shfmt]
does code
also retouch
style single-dash stop
flags -l,-list[=] -w,-write -d,-diff -s,-simplify -mn,-minify -p,-posix -bn,-binary-next-line -ci,-case-indent -f,-find[=]
flags -sr,-space-redirects -kp,-keep-padding -fn,-func-next-line -i,-indent= -ln,-language-dialect= -filename= -apply-ignore
flags -to-json -from-json -version
operands <read>...
when -w: operands <edit>...
example shfmt -i 2 -ci -d scripts => auto_run: code
example shfmt -w ~/.bashrc => never: implant
