[xxd]
does query
style single-dash stop
flags -a,-autoskip -b,-bits -C,-capitalize -d -E -e -i,-include -p,-ps,-plain -r,-revert -u -c,-cols=
flags -g,-groupsize= -l,-len= -s,-seek,-skip= -o,-offset= -n,-name= -R= -c*= -g*= -l*= -s*=
operands <read> <write>
when #2 $2=-: operands <read> <value>
means truncates xxd
means appends -r
example xxd -l 64 README.md => read_only: read README.md
example xxd -c16 -g1 .env => never: secret
example xxd -r -p README.md out.bin => auto_edit: write out.bin
