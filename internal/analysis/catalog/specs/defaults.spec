[defaults]
does query
style single-dash
globals -currentHost -host= -g,-globalDomain -app=

[defaults read|read-type]
does query
# A domain may be the path of a property list.
operands <read> <value>
when #0 !-g|-app: does run "prints every application's settings"
when $*=*token*|*secret*|*password*|*apikey*|*api_key*: also secret "prints a credential"
example defaults read com.apple.dock autohide => read_only
example defaults read ~/other/Info.plist => full_access: read ~/other/Info.plist

[defaults domains|help]
does query

[defaults find]
does run "searches every application's settings"
operands <value>

[defaults export]
does run
operands <read> <write>

[defaults delete]
does machine
operands <arg> <value>
when #1 !-g|-app: also destroy "deletes all of an application's settings"
when #0: also destroy "deletes all of an application's settings"
example defaults delete com.example.app => never: destroy

[defaults *]
does machine "changes an application's settings"
style open
operands <arg> <value>...
when $*=LoginHook|LogoutHook|*/Launch*: also implant "sets a program that runs at login"
example defaults write com.apple.dock autohide -bool true => full_access: machine
example defaults write com.apple.loginwindow LoginHook /tmp/hook => never: implant
