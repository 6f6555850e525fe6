[xcrun]
does query
style single-dash stop
flags -sdk= -toolchain= -f,-find -r,-run -l,-log -v,-verbose -n,-no-cache -show-sdk-path -show-sdk-version
flags -show-sdk-build-version -show-sdk-platform-path -show-sdk-platform-version
operands <command>
when -f !-r: operands <value>
when -sdk|-toolchain=*/*: also unknown "takes its tools from another directory"
example xcrun --sdk iphoneos --show-sdk-path => read_only
example xcrun --find clang => read_only
example xcrun swift build => auto_run: code
example xcrun rm -rf src => never: destroy

[xcrun simctl]
does run
operands <arg>...

[xcrun simctl list|listapps|get_app_container|appinfo|help]
does query
flags -j,-json -v
operands <value>...
example xcrun simctl list devices available => read_only

[xcrun simctl erase|delete]
does run, destroy "erases simulators and their data"
operands <arg>...
example xcrun simctl erase all => never: destroy

[xcrun simctl spawn]
does run
style stop
operands <value> <elsewhere>

[xcrun xcresulttool|xccov|swift-format|llvm-cov|llvm-profdata|xctest|metal|actool|ibtool]
does code
style open
operands <arg>...

[xcrun altool|notarytool|stapler]
does network
operands <arg>...
