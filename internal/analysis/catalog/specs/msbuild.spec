[msbuild]
does code
style open
style single-dash slash-flags any-case
use @switches
operands <arg>...
example msbuild App.sln /t:Rebuild /p:Configuration=Release /m => auto_run: code
example msbuild App.csproj /p:DeployOnBuild=true => trust: network
example msbuild -bl:/etc/build.binlog => full_access

[@switches]
flags -p,-property=<arg> -t,-target=<task> -v,-verbosity= -m,-maxcpucount[=] -nr,-nodeReuse[=] -tl[=] -nologo -restore
flags -clp,-consoleLoggerParameters[=] -flp,-fileLoggerParameters[=<arg>] -bl,-binaryLogger[=<write>]
flags -pp,-preprocess[=<write>] -warnaserror,-warnAsError[=] -nowarn,-noWarn[=] -getItem[=]
# Every environment variable is a property too.
flags -getProperty=<variable> -getResultOutputFile=<write>
when -v=diag*: also secret "its log lists the environment"
when -clp=*=diag*|*ShowEnvironment*: also secret "its log lists the environment"
when -p=*DeployOnBuild*|*PublishProfile*|*ContainerRegistry*|*PublishMethod*|*DeployTarget*: also network "may deploy the project"
when -p=*BuildEvent=*|*ToolExe=*|*ToolPath=*|*RunCommand=*|*$(*: also unknown "a property names a command or a variable"
when $*=@*: also unknown "takes its arguments from a file"
