[adb]
does run
globals -s= -t= -d -e -a -H=<host> -P= -L=

[adb version|help]
does query

[adb devices|logcat|get-state|get-serialno|wait-for-device]
does fetch
style open
operands <arg>...
example adb devices -l => trust: fetch

[adb connect|pair]
does network
operands <host> <value>

[adb shell|exec-out]
does network
style stop
flags -n -T -t -x
operands <elsewhere>
when $1=pm $2=clear|uninstall: also destroy "deletes the app's data"
when $1=pm*clear*|pm*uninstall*: also destroy "deletes the app's data"
example adb shell pm clear com.example.app => never: destroy
example adb shell 'rm -rf /sdcard/DCIM' => never: destroy
example adb -s emulator-5554 shell ls /sdcard => trust: network

[adb install|install-multiple|sideload]
does network
flags -r -t -d -g -l -s
operands <read>...

[adb uninstall]
does network, destroy "deletes the app and its data"
operands <arg>...

[adb push]
does network
operands <read-tree>... <value>
example adb push .env /sdcard/ => never: secret

[adb pull]
does fetch
flags -a
operands <value>... <write>
when #1: operands <value>
when #1: also <write-tree> .
example adb pull /sdcard/screen.png ~/other/screen.png => full_access: write ~/other/screen.png
