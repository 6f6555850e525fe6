[git-filter-repo]
does git, destroy "rewrites history"
also <repository> .
flags --analyze --dry-run -f,--force --quiet --partial --invert-paths --use-base-name --sensitive-data-removal --refs=
flags --path,--path-match= --path-glob= --path-regex= --path-rename= --subdirectory-filter= --to-subdirectory-filter=
flags --tag-rename= --strip-blobs-bigger-than= --prune-empty= --replace-refs= --source=<list> --target=<write-tree>
flags --paths-from-file=<read> --replace-text=<read> --replace-message=<read> --mailmap=<read> --strip-blobs-with-ids=<read>
flags --filename-callback=<python> --message-callback=<python> --name-callback=<python> --email-callback=<python>
flags --refname-callback=<python> --blob-callback=<python> --commit-callback=<python> --tag-callback=<python>
flags --reset-callback=<python> --file-info-callback=<python> --report-dir=<write-tree>
when --analyze|--dry-run: does git
when --analyze --force --report-dir: also destroy "replaces the report's directory"
example git-filter-repo --analyze => auto_run: git
example git-filter-repo --force --path src => never: destroy
