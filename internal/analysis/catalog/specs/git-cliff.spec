# Its configuration can name commands to run on each message.
[git-cliff]
does code
flags -l,--latest --current -u,--unreleased --topo-order --use-branch-tags --no-exec -x,--context --bumped-version --bump[=]
flags -v,--verbose -h -V --offline -t,--tag= -b,--body= -s,--strip= --sort= --tag-pattern= --skip-tags= --ignore-tags=
flags --count-tags= --skip-commit= --with-commit= --with-tag-message= --include-path= --exclude-path= -i,--init[=]
flags -c,--config=<source> -w,--workdir=<dir> -r,--repository=<list> --from-context=<read>
flags -o,--output=<write> -p,--prepend=<edit> --config-url=<get> --github-repo= --gitlab-repo=
operands <value>...
when --config-url|--github-repo|--gitlab-repo: also fetch
example git-cliff --unreleased --tag v1.2.0 -o CHANGELOG.md => auto_run: code, write CHANGELOG.md
example git-cliff -p ~/other/CHANGELOG.md -u => full_access
