[xcodebuild]
does code
style open
style single-dash
flags -project=<arg> -workspace=<arg> -scheme= -target= -configuration= -destination= -sdk= -arch= -testPlan= -jobs=
flags -only-testing= -skip-testing= -only-testing:* -skip-testing:* -xcconfig=<read> -derivedDataPath=<mkdir>
flags -resultBundlePath=<mkdir> -archivePath=<arg> -exportPath=<mkdir> -clonedSourcePackagesDirPath=<mkdir>
flags -exportOptionsPlist=<read> -authenticationKeyPath=<read> -version -showsdks -list -exportArchive -exportNotarizedApp
flags -allowProvisioningUpdates -resolvePackageDependencies -downloadPlatform= -downloadComponent= -downloadAllPlatforms
flags -runFirstLaunch -license
operands <arg>...
when -version|-showsdks #0: does query
when -exportArchive|-exportNotarizedApp|-allowProvisioningUpdates: also network "may sign or upload through Apple's servers"
when -resolvePackageDependencies|-downloadPlatform|-downloadComponent|-downloadAllPlatforms: also network "downloads packages"
when -runFirstLaunch|-license: also machine "changes the Xcode installation"
when -destination=*id=*|platform=iOS,*|platform=tvOS,*|platform=watchOS,* !-destination=*Simulator*|*macOS* $*=test*: also run "may install on a device"
when $*=install|installsrc|installhdrs: also run "installs outside the project"
example xcodebuild -scheme App -destination 'platform=macOS' -only-testing:AppTests/Login test => auto_run: code
example xcodebuild -version => read_only
example xcodebuild -exportArchive -archivePath build/App.xcarchive => trust: network
example xcodebuild -derivedDataPath ~/other/data build => full_access
