[zgrep]
use grep
search unchecked
example zgrep -c error build/out.log.gz => read_only
example zgrep x .env => never: secret
