[pod]
does run
globals --verbose --silent --project-directory=<dir>

[pod install|update|repo|setup]
does network "installs pods"
flags --repo-update --no-repo-update --clean-install --deployment
operands <arg>...
example pod install --repo-update => trust: network

[pod outdated|search|spec]
does fetch
operands <arg>...

[pod init]
does code
operands <arg>...

[pod lib lint]
does code
operands <arg>...

[pod trunk]
does network
operands <arg>...

[pod trunk delete]
does network, destroy "deletes a published pod"
operands <arg>...
example pod trunk delete App 1.0.0 => never: destroy
