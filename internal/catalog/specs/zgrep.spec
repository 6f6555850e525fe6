[zgrep]
use grep
search unchecked
when -r|-R|-d: also unknown "may hand the flag to a grep that searches its own directory"
example zgrep -c error build/out.log.gz => read_only
example zgrep x .env => never: secret
example zgrep -R x build/out.gz => trust: unknown
