[flutter]
does run
globals -v,--verbose -d,--device-id= --suppress-analytics --no-version-check

[flutter run|drive]
use flutter test
when !-d=linux|macos|windows|web-server|flutter-tester: also run "installs on a device, or opens a browser"

[flutter analyze|test|build|clean|gen-l10n|format]
does code
style open
flags -t,--target=<arg> --name= --plain-name= --flavor= --dart-define= --dart-define-from-file=<read>
flags --coverage-path=<write> --output=<write>
operands <arg>...
flags --export-options-plist=<read>
when --export-options-plist: also network "may upload the app"
when -d!=linux|macos|windows|flutter-tester|chrome|web-server: also run "installs on a device"
example flutter test test/widget_test.dart --coverage => auto_run: code
example flutter build apk --release => auto_run: code

[flutter devices|doctor]
does query
flags --machine
example flutter doctor -v => read_only

[flutter create]
does network
style open
flags --overwrite
operands <arg>...
when --overwrite: also destroy "overwrites the files in its way"

[flutter upgrade|downgrade|precache|channel]
does network
operands <arg>...

[flutter pub,packages]
does network
globals -C,--directory=<dir>
operands <arg>...
example flutter pub get => trust: network

[flutter pub,packages run|deps]
does code
style open
operands <arg>...
