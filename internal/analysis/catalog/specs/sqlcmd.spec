[sqlcmd]
does network
flags -S,--server=<host> -U= -P= -d= -Q,--query=<sql> -q=<sql> -i,--input-file=<sql-file> -o,--output-file=<write> -s= -h=
flags -v=<sql-variable> -w= -l= -t= -y= -Y= -E -C -G -N -b -e -I -W -X
operands <value>...
when -v: operands <sql-variable>...
stdin <sql>
example sqlcmd -v a=DR b=OP -Q '$(a)$(b) TABLE users' => never: destroy
example sqlcmd -S db.example.com -U sa -C -Q 'SELECT 1' => trust: network db.example.com
example sqlcmd -Q 'DROP DATABASE shop' => never: destroy

[sqlcmd query]
does network
flags -d,--database= -q,--query,-t,--text=<sql>
operands <sql>

[sqlcmd delete,uninstall,drop,remove]
does network, destroy "deletes the server's container and its data"
operands <arg>...
