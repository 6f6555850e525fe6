[sbt]
does code
style open
style single-dash
flags -D*=<arg> -J*=<arg> -mem= -java-home=<program> -sbt-jar=<source> -sbt-dir=<mkdir> -ivy=<mkdir> -sbt-version=
flags -jvm-debug=
operands <task>...
when $*=*publish|*publishSigned*|*sonatype*|*ci-release*|release*: also network "publishes the project"
when $*=new|update: also network "downloads packages"
when $*=eval*|*;*eval*: also run "evaluates Scala code"
when $*=*flywayClean*: also destroy "drops data from the database"
when $*=set*:=*|set*+=*|*;*set*=*|*console*Project*: also run "evaluates Scala code"
when $*=*credentials*|*envVars*|*pgpPassphrase*: also secret "prints credentials or variables"
when $*=*flyway*|*liquibase*: also network "connects to a database"
when $*=*Browse*|*previewSite*|*previewAuto*: also run "opens a browser"
example sbt clean compile test => auto_run: code
example sbt 'testOnly *ParserSpec' => auto_run: code
example sbt +publishSigned => trust: network
