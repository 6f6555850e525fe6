[sha256sum]
does query
style abbreviate
flags -b,--binary -c,--check --tag --untagged -t,--text -z,--zero --ignore-missing --quiet
flags -q --status -s --strict -w,--warn -r -U -a,--algorithm= -l,--length= --base64
operands <read>...
when -c: also unknown "takes its files from a list"
example sha256sum README.md => read_only: read README.md
example shasum -a 256 -c sums.txt => trust: read sums.txt, unknown
example md5sum ~/other/file.txt => full_access
