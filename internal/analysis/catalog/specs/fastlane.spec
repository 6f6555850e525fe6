# Most lanes sign or upload, whatever their names.
[fastlane]
does network
operands <arg>...
when $1=test|tests|scan|run_tests|lint|lanes|list: does code
when $1=ios|android|mac $2=test|tests|lint: does code
when $*=nuke|match_nuke: also destroy "revokes the signing certificates"
when $1=spaceauth: also secret "prints a session token"
example fastlane ios test => auto_run: code
example fastlane beta => trust: network
example fastlane match nuke distribution => never: destroy
