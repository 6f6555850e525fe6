reach far

[sftp]
does network
flags -r -p -q -v -C -a -f -4 -6 -P= -l= -c= -B= -R= -o= -J=<host> -i=<read> -F=<read> -b=<read> -S=<program> -D=<program>
operands <host> <write>
stdin <elsewhere>
also unknown "transfers the files that its input names"
example sftp -b batch.txt dev@example.com => trust: network, read batch.txt
