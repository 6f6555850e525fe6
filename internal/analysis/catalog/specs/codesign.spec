[codesign]
does run
flags -d,--display -v --verify --verbose[=] --deep --strict[=] -f,--force -s,--sign= --remove-signature
flags -i,--identifier= -o,--options= --timestamp[=] --preserve-metadata[=] --xml --entitlements=<arg> --keychain=<list>
operands <edit-tree>...
when -d|-v|--verify !-s|--remove-signature: does query
when -d|-v|--verify !-s|--remove-signature: operands <list>...
when --entitlements!=-|:- !-s: does run
example codesign -dvv build/app => read_only
example codesign --force --sign - build/app => trust: run
