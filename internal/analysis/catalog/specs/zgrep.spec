[zgrep]
use grep
search unchecked
when -r|-R|-d: also unknown "may hand the flag to a grep that searches its own directory"
# These scripts sort their words by rules of their own, so a value or the pattern may end up as a file.
flags -m,--max-count=<stray> -A,--after-context=<stray> -B,--before-context=<stray> -C,--context=<stray>
flags -e,--regexp=<stray> -D,--devices=<stray> --binary-files=<stray> --label=<stray> --group-separator=<stray>
flags --include=<stray> --exclude=<stray> --exclude-dir=<stray>
when !-e|-f: operands <stray> <search>...
example zgrep -c error build/out.log.gz => read_only
example zgrep x .env => never: secret
example zgrep -R x build/out.gz => trust: unknown
example zgrep x build/out.gz --m .env => never: secret
example zgrep --label x .env => never: secret
