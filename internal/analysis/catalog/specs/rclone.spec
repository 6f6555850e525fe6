[rclone]
does run
globals --config=<read> --log-file=<write> --log-level= -n,--dry-run -P,--progress -v,--verbose -q,--quiet -i,--interactive
globals -c,--checksum -u,--update -L,--copy-links --fast-list --size-only --ignore-existing --transfers= --checkers=
globals --bwlimit= --retries= --stats= --max-depth= --max-age= --min-age= --max-size= --min-size= --include= --exclude=
globals -f,--filter= --files-from=<read> --filter-from=<read> --include-from=<read> --exclude-from=<read>
globals --password-command=<program>

[rclone version]
does query

[rclone ls|lsd|lsl|lsf|lsjson|tree|size|about|listremotes|check|cat|md5sum|sha1sum]
does fetch
operands <arg>...

[rclone copy|copyto]
does network
style remote-paths
operands <copy-tree> <to>
example rclone copy build remote:site -P => trust: network
example rclone copy . remote:backup => never: secret

[rclone sync|bisync|move|moveto]
use @transfer
example rclone sync build remote:site => never: destroy
example rclone sync build remote:site --dry-run => trust

[@transfer]
does network, destroy "deletes files at the source or target"
style remote-paths
operands <copy-tree> <to>
when -n: does fetch

[rclone delete|deletefile|purge|rmdir|rmdirs|cleanup|dedupe]
does network, destroy "deletes stored files"
operands <arg>...
when -n: does fetch

[rclone mount|serve]
does machine "exposes files through a mount or a server"
operands <arg>...

[rclone config]
does run
operands <arg>...

[rclone config show|dump]
does fetch, secret "prints the remotes' credentials"
operands <arg>...

[rclone reveal]
does fetch, secret "prints a password"
operands <arg>...
