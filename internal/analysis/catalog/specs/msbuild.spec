[msbuild]
does code
style open
style single-dash slash-flags
use @switches
operands <arg>...
when -p=*DeployOnBuild*|*PublishProfile*: also network "may deploy the project"
example msbuild App.sln /t:Rebuild /p:Configuration=Release /m => auto_run: code
example msbuild App.csproj /p:DeployOnBuild=true => trust: network
example msbuild -bl:/etc/build.binlog => full_access

[@switches]
flags -p,-property=<arg> -t,-target=<task> -v,-verbosity= -m,-maxcpucount[=] -nr,-nodeReuse[=] -tl[=] -nologo -restore
flags -clp,-consoleLoggerParameters[=] -flp,-fileLoggerParameters[=<arg>] -bl,-binaryLogger[=<write>]
flags -pp,-preprocess[=<write>] -warnaserror,-warnAsError[=] -nowarn,-noWarn[=] -getProperty[=] -getItem[=]
