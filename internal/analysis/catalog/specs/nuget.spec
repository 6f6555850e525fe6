[nuget]
does run
style single-dash

[nuget restore|install|update|search|list|push]
does network
flags -Source,-source=<url> -OutputDirectory=<mkdir> -PackagesDirectory=<mkdir> -ConfigFile=<read> -ApiKey= -Version=
operands <arg>...
example nuget restore App.sln => trust: network

[nuget pack|spec]
does code
style open
flags -OutputDirectory=<mkdir>
operands <arg>...

[nuget delete]
does network, destroy "deletes a published package"
operands <arg>...
example nuget delete App 1.0.0 => never: destroy

[nuget setapikey,setApiKey]
does run
also secret "stores an API key"
operands <arg>...
