[git-lfs]
does query
also <repository> .
example git-lfs status => read_only
example git-lfs track '*.psd' => auto_run: git
example git-lfs push origin main => trust: network
example git-lfs prune --force => never: destroy

[git-lfs env]
does query, <remote-url> *

[git-lfs version|status|ls-files|ext|help]
does query
flags -l,--long -s,--size -n,--name-only -a,--all -d,--debug --deleted --json -p,--porcelain -I,--include= -X,--exclude=
operands <value>...

[git-lfs untrack]
does git, <edit> .gitattributes
operands <value>...

# It renews the times of the tracked files that a pattern matches, and may change their modes.
[git-lfs track]
does git, <edit> .gitattributes, <among> tracked
flags -v,--verbose -l,--lockable --not-lockable --filename --no-excluded --json -d,--dry-run
operands <reset>...
means attributes track
# Even a listing installs its hooks, and a dry run of some versions writes the file.
when #0: does git
example git-lfs track => auto_run: git
example git-lfs track --dry-run src => auto_run: write .gitattributes

[git-lfs fetch]
does near
flags -I,--include= -X,--exclude= -a,--all -r,--recent --refetch --json
operands <remote> <value>...

[git-lfs locks]
does near
flags --json --local --cached --verify --limit= --path= --id= --remote=<remote>

[git-lfs pull]
does git, near
flags -I,--include= -X,--exclude=
operands <remote>

[git-lfs checkout|fsck]
does git
flags --base --ours --theirs --to=<write> --objects --pointers -d,--dry-run
operands <pathspec>...

[git-lfs push]
does network
flags -a,--all -o,--object-id -d,--dry-run
operands <push> <value>...

[git-lfs lock|unlock]
does network
flags -f,--force -i,--id= --json -r,--remote=<push>
operands <value>...
when !--remote: also <push> @{upstream}

[git-lfs install|update]
does implant "installs git hooks and filters"
style inert

[git-lfs prune]
does git, destroy "deletes local copies of large files"
flags -d,--dry-run -f,--force --recent -c,--verify-remote --no-verify-remote -v,--verbose
when --dry-run: does query

[git-lfs migrate info]
does near
flags --everything --above= --top= --unit= --pointers= --skip-fetch -I,--include= -X,--exclude= --include-ref= --exclude-ref=
operands <value>...
when --skip-fetch: does query

[git-lfs migrate import|export]
does git, destroy "rewrites history"
style open
flags --object-map=<write>
operands <value>...
