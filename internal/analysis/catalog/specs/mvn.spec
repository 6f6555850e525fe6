[mvn]
does code
style single-dash
flags -am,-also-make -amd,-also-make-dependents -B,-batch-mode -C,-strict-checksums -c,-lax-checksums -e,-errors
flags -fae,-fail-at-end -ff,-fail-fast -fn,-fail-never -h,-help -N,-non-recursive -nsu,-no-snapshot-updates
flags -ntp,-no-transfer-progress -o,-offline -q,-quiet -U,-update-snapshots -v,-version -V,-show-version -X,-debug -color=
flags -b,-builder= -T,-T*,-threads= -P,-P*,-activate-profiles= -D,-D*,-define=<arg> -pl,-projects= -rf,-resume-from=
flags -f,-file=<source> -l,-log-file=<write> -s,-settings=<read> -gs,-global-settings=<read> -t,-toolchains=<read>
operands <task>...
# Maven's install only fills the local repository.
when $*=install|install:install !$*=*:*deploy*|*:*publish*|*:*upload*|*:*drop*|*:*reset*|*:*rollback*: operands <value>...
when -v|-h #0: does query
when $*=deploy|deploy:*|site-deploy|site:deploy|release:*|jib:build|docker:*|*:push: also network "publishes the project"
when $*=*:publish|*:deploy|sonar:*|scm:*: also network "publishes the project"
when $*=dependency:get|dependency:copy|dependency:resolve*|dependency:go-offline: also network "downloads packages"
when $*=dependency:sources|versions:use-*|versions:update-*|versions:display-*|archetype:*: also network "downloads packages"
when $*=wrapper:*|*:build-image|jib:dockerBuild: also network "downloads packages"
when $*=*:*:*: also network "runs a plugin by its coordinates"
when $*=exec:exec: also run "starts another program"
when $*=flyway:*|liquibase:*: also network "connects to a database"
when $*=flyway:clean|flyway:undo|liquibase:dropAll|liquibase:rollback: also destroy "drops data from the database"
when -D=showPasswords*: also secret "prints repository passwords"
example mvn -q -pl core -am clean test -Dtest=ReleaseTest => auto_run: code
example mvn -B -T1C install -DskipTests => auto_run: code
example mvn dependency:tree => auto_run: code
example mvn -v => read_only
example mvn clean deploy -Prelease => trust: network
example mvn org.example:some-plugin:1.0:run => trust: network
example mvn flyway:clean => never: destroy
example mvn -f ~/other/pom.xml test => full_access
example mvn -l ~/other/build.log test => full_access: write ~/other/build.log
