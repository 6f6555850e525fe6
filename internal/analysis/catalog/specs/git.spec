reach launcher
reach far -c|-C|config|submodule

# A condition also sees the options before the subcommand, so those below avoid -c, -C, -p, -P and -v.
[git]
does query
also <repository> .
style aliases abbreviate
globals -h
flags -C=<dir> -c=<setting> --config-env=<setting> -P,--no-pager -p,--paginate -v,--version --no-optional-locks --no-advice
flags --no-replace-objects --no-lazy-fetch --literal-pathspecs --glob-pathspecs --noglob-pathspecs --icase-pathspecs
flags --html-path --man-path --info-path --exec-path[=<program>] --list-cmds[=] --namespace= --attr-source=
flags --git-dir=<list> --work-tree=<list>
means stores config clone
means switches checkout switch branch
# Without a value, --git-dir is rev-parse's.
when --git-dir|--work-tree!=: also unknown "uses another repository or working tree"
when --icase-pathspecs: also <history> :/
example git --version => read_only
example git -C src --no-pager log -3 => read_only
example git -C ~/other status => full_access
example git -C ~/other commit -m x => full_access
example git -c color.ui=never diff => read_only
example git -c user.name=a -c user.email=a@example.com commit -m x => auto_run: git
example git -c core.pager=./pager log => trust: unknown
example git -c alias.x='!sh' x => trust
example git --git-dir build/repo log => trust: unknown
example git --exec-path => read_only
example git --exec-path=build status => trust
example git frobnicate => trust

# ---- Showing changes and history

[@diff]
style number
flags -p,-u,--patch,--patch-with-stat,--patch-with-raw -U,--unified[=] --binary --check -c,--cc,--dd,--remerge-diff
flags --diff-merges= --no-diff-merges --combined-all-paths -m -r -t -s,--no-patch -q --quiet --exit-code -z
flags --stat[=] --numstat --shortstat --summary --compact-summary --raw --name-only --name-status -X,--dirstat[=]
flags --dirstat-by-file[=] --cumulative --stat-width= --stat-name-width= --stat-graph-width= --stat-count=
flags --color[=] --no-color --color-words[=] --color-moved[=] --no-color-moved --color-moved-ws= --no-color-moved-ws
flags --word-diff[=] --word-diff-regex= --ws-error-highlight= -W,--function-context --inter-hunk-context=
flags --full-index --abbrev[=] --no-abbrev --src-prefix= --dst-prefix= --line-prefix= --no-prefix --default-prefix
flags --output-indicator-new= --output-indicator-old= --output-indicator-context= --relative[=] --no-relative
flags -B,--break-rewrites[=] -M,--find-renames[=] -C,--find-copies[=] --find-copies-harder --no-renames -l=
flags -D,--irreversible-delete --rename-empty --no-rename-empty --follow --no-follow --diff-filter= -R -a,--text
flags -w,--ignore-all-space -b,--ignore-space-change --ignore-space-at-eol --ignore-cr-at-eol --ignore-blank-lines
flags -I,--ignore-matching-lines= --minimal --patience --histogram --diff-algorithm= --anchored= --max-depth=
flags --indent-heuristic --no-indent-heuristic --ignore-submodules[=] --submodule[=] --ita-invisible-in-index
flags --ita-visible-in-index -S= -G= --pickaxe-all --pickaxe-regex --find-object= --rotate-to= --skip-to=
flags --no-ext-diff --no-textconv --ext-diff --textconv -O=<read> --output=<write>
when --ext-diff|--textconv: also run "starts the configured diff programs"
when --submodule=diff: also <among> inner
# A copy is shown by how it differs from a file that has not changed.
when --find-copies-harder: also <among> committed
when --find-copies*2: also <among> committed

[@walk]
style number
flags -n,--max-count=<count> --skip= --since,--after= --until,--before= --since-as-filter= --max-age= --min-age=
flags --author= --committer= --grep= --grep-reflog= --all-match --invert-grep -i,--regexp-ignore-case --basic-regexp
flags -E,--extended-regexp -F,--fixed-strings -P,--perl-regexp --merges --no-merges --min-parents[=] --max-parents[=]
flags --no-min-parents --no-max-parents --first-parent --exclude-first-parent-only --not --all --branches[=] --tags[=]
flags --remotes[=] --glob= --exclude= --reflog -g,--walk-reflogs --single-worktree --ignore-missing --bisect --merge
flags --cherry --cherry-mark --cherry-pick --left-only --right-only --left-right --boundary --remove-empty
flags --simplify-by-decoration --simplify-merges --show-pulls --full-history --dense --sparse --ancestry-path[=]
flags --date-order --author-date-order --topo-order --reverse --no-walk[=] --do-walk --parents --children --graph --no-graph
flags --format,--pretty[=] --oneline --abbrev[=] --no-abbrev --abbrev-commit --no-abbrev-commit --date= --relative-date
flags --encoding= --expand-tabs[=] --no-expand-tabs --notes[=] --no-notes --show-notes[=] --show-linear-break[=]
flags --show-signature --no-show-signature --root --color[=] --no-color --count --end-of-options
# It drops a path that is given without "--", as a missing revision.
when --ignore-missing: also <history> :/

[@log]
use @diff
use @walk
flags --decorate[=] --no-decorate --decorate-refs= --decorate-refs-exclude= --clear-decorations --source --log-size
flags --mailmap,--use-mailmap --no-mailmap,--no-use-mailmap --full-diff -L=<revision>
when --full-diff: also <history> :/
use @commits
when --all|--reflog|--glob: also <among> stashes

# Which commits a command prints patches of. It needs @diff and @walk.
[@commits]
when --reflog|--walk-reflogs: also <among> reflogged
means every-ref --all --branches --tags --remotes --glob --reflog --bisect --merge
means no-ends --not --boundary --do-walk --walk-reflogs
means reorders --graph --topo-order --date-order --author-date-order --first-parent --no-merges --no-walk
means each-parent -m --dd --remerge-diff --diff-merges --first-parent
means filters --skip --until --since-as-filter --min-age --author --committer --grep --grep-reflog --merges --min-parents
means filters + --max-parents --not --branches --tags --remotes --glob --exclude --bisect --merge --cherry --cherry-pick
means filters + --left-only --right-only --simplify-by-decoration --ancestry-path --boundary --follow --diff-filter
means filters + -S -G -I --find-object --relative --ignore-missing

# The operands of a command that prints a patch unless it is asked for names.
[@contents]
operands <revision>... -- <history>...
when #0: operands <history>=.
when --stat|--numstat|--shortstat|--summary|--compact-summary|--dirstat: operands <value>... -- <pathspec>...
when --name-only|--name-status|--raw|--no-patch|--quiet: operands <value>... -- <pathspec>...
use @patch

[@patch]
when --patch|--unified|--binary|--check|--cc|--diff-merges: operands <revision>... -- <history>...
when --patch|--unified|--binary|--check|--cc|--diff-merges #0: operands <history>=.

[git diff]
does query
use @diff
flags --cached,--staged --merge-base --no-index --base --ours --theirs
use @contents
# Two paths, one of them outside the checkout, imply --no-index.
when #2 !--cached $*=/*|..|../*|*/../* !$1=head|main|master|*:*: operands <read-tree>...
when --no-index: operands <read-tree>...
when --name-only !--no-index|--line-prefix: prints names
when --name-only #2 $*=/*|..|../*|*/../*: prints unknown
when --name-only: search recursive tracked
when !--cached: also <among> changed
when --cached: also <among> staged
when #1+: also <among> staged, <among> compared
means from-base --merge-base
example git diff => read_only
example git diff --cached --stat => read_only
example git diff main...HEAD -U5 -- src ':!*.lock' => read_only
example git diff --name-only HEAD~1 | xargs wc -l => read_only
example git diff --output=build/changes.patch => auto_edit: write build/changes.patch
example git diff --output ~/.bashrc => never: implant
example git diff -- .env => never: secret
example git diff /dev/null .env => never: secret
example git diff . /tmp/empty => never: secret
example git diff --no-index README.md ~/other/file.txt => full_access: read ~/other/file.txt
example git diff --ext-diff => trust: run

[git log|whatchanged]
does query
use @log
operands <value>... -- <pathspec>...
use @patch
when -L=:*: also <history> :/
when !--no-walk: also <among> logged
when --no-walk: also <among> shown
when --format !--format!=%h|format:%h|%ct|%at: prints number
when --oneline|--graph|--line-prefix|--show-signature|--show-linear-break|--stat|--numstat|--summary|--raw|-L: prints unknown
when --name-only|--name-status|--compact-summary|--dirstat|--dirstat-by-file|--cumulative|--shortstat: prints unknown
when --patch|--unified|--binary|--check|--cc|--diff-merges|--log-size: prints unknown
example git log --oneline --graph --decorate --all -20 => read_only
example git log -n5 --since '2 weeks ago' --author=me --format='%h %s' -- src => read_only
example git log -S needle -p --follow -- src/main.go => read_only
example git log -L 1,5:src/main.go => read_only
example git log -p -- .env => never: secret
example git log -L 1,5:.env => never: secret
example git log --oneline --all -- .env => read_only
example git log --output=notes.txt => auto_edit: write notes.txt
example git show $(git log -1 --format=%H) => read_only

[git show]
does query
use @log
use @contents
# A blob, and so REV:PATH, is printed whatever the format.
when --stat|--numstat|--shortstat|--summary|--compact-summary|--dirstat: operands <object>... -- <pathspec>...
when --name-only|--name-status|--raw|--no-patch|--quiet: operands <object>... -- <pathspec>...
use @patch
when $*=*:*: operands <revision>... -- <history>...
also <among> shown
example git show => read_only
example git show --stat --format=fuller HEAD~2 => read_only
example git show main:src/main.go => read_only: read src/main.go
example git show HEAD:.env => never: secret
example git show --stat HEAD:.env => never: secret
example git show 'HEAD@{1}:.env' => never: secret

[git diff-tree]
does query
use @log
flags --cached --merge-base --no-commit-id --always -v
operands <value>... -- <pathspec>...
use @patch
when !#2+: also <among> shown
when #2+: also <among> shown, <among> compared
means from-base --merge-base
example git diff-tree --no-commit-id --name-only -r HEAD => read_only

[git diff-index|diff-files]
does query
use @log
flags --cached --merge-base --no-commit-id --always -v
operands <value>... -- <pathspec>...
use @patch
also <among> changed, <among> staged, <among> compared
when --find-copies-harder: also <history> :/
means from-base --merge-base
example git diff-index --quiet HEAD -- => read_only

[git range-diff]
does query
use @diff
flags --creation-factor= --no-dual-color --dual-color --notes[=] --no-notes --left-only --right-only
operands <value>... -- <pathspec>...
when !--no-patch: operands <revision>... -- <pathspec>...
when !--no-patch: also <history> ., <among> logged

[git shortlog]
does query
use @walk
flags -n,--numbered -s,--summary -e,--email -c,--committer -w[=] --group= --max-count=
operands <value>... -- <pathspec>...
example git shortlog -sne --no-merges HEAD => read_only

[git rev-list]
does query
use @walk
flags --objects --object-names --no-object-names --disk-usage[=] --timestamp --header --no-commit-header --commit-header
flags --quiet --stdin --filter[=] --missing[=] --use-bitmap-index -z
operands <value>... -- <pathspec>...
when !--format|--oneline|--objects|--header|--graph|--boundary|--cherry|--cherry-mark: prints number
example git rev-list --left-right --count main...HEAD => read_only
example git log -n "$(git rev-list --count main..HEAD)" => read_only

[git blame,pickaxe|annotate]
does query
flags -L= -b -c -t -l -s -w -f,--show-name -n,--show-number -e,--show-email -p,--porcelain --line-porcelain --incremental
flags --root --show-stats --progress --no-progress --color-lines --color-by-age --minimal --diff-algorithm= --abbrev[=]
flags -C[=] -M[=] --date= --since= --reverse --first-parent --follow --encoding= --ignore-rev=
flags --ignore-revs-file=<read> -S=<read> --contents=<read>
operands <revision>... -- <history>...
example git blame -L 1,15 -w src/main.go => read_only
example git blame --contents .env README.md => never: secret

[git grep]
does query
style number
flags -E,--extended-regexp -F,--fixed-strings -G,--basic-regexp -P,--perl-regexp -i,--ignore-case -v,--invert-match
flags -w,--word-regexp -a,--text -I -r,--recursive --no-recursive --max-depth= -n,--line-number --column -h -H --full-name
flags -l,--files-with-matches,--name-only -L,--files-without-match -z,--null -o,--only-matching -c,--count -q,--quiet
flags --color[=] --no-color --break --heading -p,--show-function -W,--function-context --threads= -m,--max-count=
flags -A,--after-context= -B,--before-context= -C,--context= --and --or --not --all-match --no-textconv
flags --cached --no-index --untracked --exclude-standard --no-exclude-standard --recurse-submodules
flags -e=<pattern> -f=<read> -O,--open-files-in-pager[=<program>]
operands <pattern> <search>...=.
when #2+: operands <pattern> <revision>... -- <search>...=.
when -e|-f: operands <search>...=.
when -e|-f #1+: operands <revision>... -- <search>...=.
when --no-index|--no-exclude-standard: operands <pattern> <search>...=.
when --no-index|--no-exclude-standard -e|-f: operands <search>...=.
search recursive
when !--no-index|--no-exclude-standard: search tracked
when --extended-regexp: search extended
when --fixed-strings: search fixed
when --perl-regexp: search perl
when --ignore-case: search ignore-case
when --word-regexp: search word
when --invert-match: search invert
when -f|--not|--basic-regexp: search unchecked
# The last of several syntaxes wins.
when --extended-regexp --fixed-strings|--perl-regexp: search unchecked
when --fixed-strings --perl-regexp: search unchecked
when --cached: also <among> changed
when #2+ !--no-index: also <among> changed, <among> staged, <among> held
when -e|-f #1+ !--no-index: also <among> changed, <among> staged, <among> held
when --open-files-in-pager: also run "opens the files in a program"
when --files-with-matches !--full-name: prints names
example git grep -n API_KEY => read_only
example git grep -nE 'func (main|init)' -- '*.go' => read_only
example git grep -e one --and -e two main -- src => read_only
example git grep --no-index API_KEY => never: secret
example git grep --untracked --no-exclude-standard API_KEY => never: secret
example git grep --no-index API_KEY -- '*nv' => never: secret
example git grep --no-index x ~/other => full_access
example git grep -Osh main => trust

[git cat-file]
does query
flags -p -e -t -s -z -Z --batch[=] --batch-check[=] --batch-command[=] --batch-all-objects --buffer --unordered
flags --follow-symlinks --mailmap,--use-mailmap --allow-unknown-type
operands <revision>
when #2: operands <value> <revision>
when -e|-t|-s: operands <value>
when --batch|--batch-command: also <history> ., <among> recent, <among> stashes
example git cat-file -p HEAD:README.md => read_only
example git cat-file blob HEAD:.env => never: secret

[git status]
does query
flags -s,--short -b,--branch --porcelain[=] --long -v,--verbose -z,--null -u,--untracked-files[=] --ignored[=] --show-stash
flags --ahead-behind --no-ahead-behind --ignore-submodules[=] --column[=] --no-column --renames --no-renames
flags -M,--find-renames[=]
operands <pathspec>...
when --verbose: also <history> ., <among> staged
when --verbose*2: also <among> changed
example git status -sb -uall --ignored => read_only
example git status --porcelain=v2 -- src => read_only

[git ls-files]
does query
flags -c,--cached -d,--deleted -m,--modified -o,--others -i,--ignored -s,--stage -k,--killed -u,--unmerged -z -t -v -f
flags --directory --empty-directory --no-empty-directory --eol --resolve-undo --full-name --recurse-submodules --sparse
flags --error-unmatch --with-tree= --abbrev[=] --debug --deduplicate --format= --exclude-standard -x,--exclude=
flags -X,--exclude-from=<read> --exclude-per-directory=
operands <pathspec>...=.
search recursive
when !--others|--ignored|--killed: search tracked
when --others --exclude-standard !--ignored|--directory|--exclude|--exclude-from|--exclude-per-directory: search tracked
when !--stage|--unmerged|-t|-v|-f|--eol|--debug|--format|--resolve-undo|--full-name: prints names
example git ls-files | xargs wc -l => read_only
example git ls-files -co --exclude-standard | xargs cat => read_only
example git ls-files --others | xargs cat => never: secret
example git ls-files -oi --exclude-standard | xargs cat => never: secret

[git ls-tree]
does query
flags -d -r -t -z -l,--long --name-only,--name-status --object-only --full-name --full-tree --format= --abbrev[=]
operands <value> <pathspec>...
example git ls-tree -r --name-only HEAD src => read_only

[git last-modified]
does query
flags -r,--recursive -t,--show-trees --max-depth= -z
operands <value>... -- <pathspec>...

[git check-ignore]
does query
flags -q,--quiet -v,--verbose --stdin -z -n,--non-matching --no-index
operands <list>...
example git check-ignore -v .env => read_only

[git check-attr]
does query
flags -a,--all --cached --stdin -z --source=
operands <value>... -- <list>...

[git rev-parse]
does query
flags --verify -q,--quiet --short[=] --abbrev-ref[=] --symbolic --symbolic-full-name --show-toplevel --end-of-options
flags --is-inside-work-tree --is-inside-git-dir --is-bare-repository --is-shallow-repository --show-object-format[=]
flags --show-ref-format --git-dir --absolute-git-dir --git-common-dir --git-path= --resolve-git-dir=<read> --path-format[=]
flags --show-prefix --show-cdup --show-superproject-working-tree --shared-index-path --local-env-vars --sq --sq-quote
flags --all --branches[=] --tags[=] --remotes[=] --revs-only --no-revs --flags --no-flags --not --default= --prefix=
operands <value>...
# It echoes a word that is not a revision, unless it verifies.
when --verify|--short: prints number
when #1 $1=head|head~*|head^*|*_head|@|@{*}|main|master|develop|origin/*|upstream/*|*^{*} !$1=*..*: prints number
when #1 $1=head --abbrev-ref: prints branch
# The id of a file is no commit.
when --verify|--short $*=*:*: prints unknown
when --show-toplevel: prints unknown
when --show-toplevel #0: prints toplevel
when --git-dir|--absolute-git-dir|--git-common-dir|--git-path|--resolve-git-dir|--shared-index-path: prints unknown
when --show-prefix|--show-cdup|--show-superproject-working-tree|--path-format|--local-env-vars|--symbolic: prints unknown
when --sq|--sq-quote|--default|--prefix|--all|--branches|--tags|--remotes|--|--end-of-options: prints unknown
example git rev-parse --git-dir --is-inside-work-tree => read_only
example cat "$(git rev-parse --show-toplevel)/README.md" => read_only: read README.md
example git log "origin/$(git rev-parse --abbrev-ref HEAD)" => read_only
example git show $(git rev-parse HEAD~1) => read_only
example cat $(git rev-parse .env) => trust

[git merge-base]
does query
style inert
prints number
example git diff $(git merge-base main HEAD) => read_only

[git describe]
does query
style inert
flags --dirty[=] --broken[=]
when !--dirty|--broken: prints number
example git log "$(git describe --tags --abbrev=0)..HEAD" => read_only

[git cherry|name-rev|show-ref|show-branch|for-each-ref|count-objects|check-ref-format|check-mailmap|patch-id|stripspace]
does query
style inert
example git for-each-ref --sort=-committerdate --format='%(refname:short)' refs/heads => read_only

[git var]
does query
flags -l
operands <value>
when -l: also <lookup> *

[git version|column|repo|verify-commit|verify-tag|get-tar-commit-id|show-index]
does query
style inert

[git help]
does query
flags -a,--all -g,--guides -c,--config -v,--verbose -m,--man
operands <value>...

[git fsck,fsck-objects]
does query
flags --full --no-full --unreachable --dangling --no-dangling --tags --root --cache --no-reflogs --connectivity-only --strict
flags --progress --no-progress --name-objects -v,--verbose --lost-found
operands <value>...
when --lost-found: does git

[git verify-pack]
does query
flags -v,--verbose -s,--stat-only
operands <list>...

[git merge-tree]
does query
flags --write-tree --trivial-merge --messages --no-messages --quiet -z --name-only --allow-unrelated-histories --stdin
flags --merge-base= -X,--strategy-option=
operands <value>...
when #3: also <history> ., <among> recent
example git merge-tree --write-tree main HEAD => read_only

[git hash-object]
does query
flags -t= -w --stdin --no-filters --literally --path=
operands <read>...
when -w: does git
prints number

[git interpret-trailers]
does query
flags --parse --only-trailers --only-input --unfold --no-divider --trim-empty --where= --if-exists= --if-missing=
flags --trailer= --in-place
operands <read>...
when --in-place: operands <edit>...

# ---- Exporting

[git archive]
does query
style number
flags --format= --prefix= --worktree-attributes -v,--verbose --mtime= -l,--list -o,--output=<write> --add-file=<read>
flags --remote=<remote> --exec=<program>
operands <object> <history>...=.
also <among> tracked, <among> committed, <among> held
example git archive -o /tmp/source.tar HEAD => auto_edit
example git archive --remote=ssh://example.com/x HEAD => trust

[git format-patch]
does query
use @diff
use @walk
flags -n,--numbered -N,--no-numbered -s,--signoff -k,--keep-subject -v,--reroll-count= --stdout --cover-letter --rfc[=]
flags --numbered-files --start-number= --subject-prefix= --no-binary --zero-commit --no-stat --ignore-if-in-upstream
flags --to= --cc= --from[=] --in-reply-to= --thread[=] --signature= --no-signature --base= --interdiff= --range-diff=
flags -o,--output-directory=<write-tree> --signature-file=<read> --description-file=<read>
operands <revision>...
also <history> .
use @commits
when !--root: also <among> mailed
when --root: also <among> logged
when --interdiff|--range-diff: also <among> recent
when !--stdout|--output-directory|--output: also <prefix> 0
when !--stdout|--output-directory|--output --reroll-count: also <prefix> v
when !--stdout|--output-directory|--output --numbered-files|--start-number: also <write-tree> .
example git format-patch -1 --stdout => read_only
example git format-patch main -o ~/other => full_access

[git fast-export]
does query
also <history> ., <among> recent
use @walk
flags --signed-tags= --no-data --full-tree --anonymize --export-marks=<write> --import-marks=<read>
operands <value>...
when --all|--reflog|--glob: also <among> stashes

[git bundle create]
does query
also <history> ., <among> recent
use @walk
flags -q,--quiet --progress
operands <write> <value>...
when --all|--reflog|--glob: also <among> stashes
example git bundle create ~/other/all.bundle --all => full_access: write ~/other/all.bundle

[git bundle verify|list-heads]
does query
flags -q,--quiet
operands <read> <value>...

[git bundle unbundle]
does git
operands <read> <value>...

[git bugreport|diagnose]
does run
flags -o,--output-directory=<write> -s,--suffix=

# ---- The index and the working tree

[@paths]
flags -q,--quiet -p,--patch -U,--unified= --inter-hunk-context= --pathspec-from-file=<read> --pathspec-file-nul
when --patch: also <history> ., <among> changed, <among> staged, <among> committed

[git add,stage]
does git
use @paths
flags -A,--all --no-all -u,--update -f,--force -n,--dry-run -v,--verbose -N,--intent-to-add -i,--interactive -e,--edit
flags --renormalize --refresh --ignore-errors --ignore-missing --ignore-removal --no-ignore-removal --sparse --chmod=
flags --no-warn-embedded-repo
operands <read>...
when --force: operands <read-tree>...=.
when --interactive|--edit: also <history> .
when !--dry-run: also <stage> ., <among> changed
when !--dry-run|--update: also <among> untracked
when !--dry-run --force: also <among> ignored
when --dry-run !--edit|--interactive|--patch|--intent-to-add|--refresh: does query
when --dry-run !--edit|--interactive|--patch: operands <pathspec>...=.
example git add -n -e => auto_run: git
example git add -A => auto_run: git
example git add . => auto_run: git
example git add -f build => auto_run: git
example git add .env => never: secret
example git add -f . => never: secret
example git add -f '*nv' => never: secret
example git -C src add -f :/ => never: secret
example git add -f ':!src' => never: secret
example git add -f build ':!build/cache' '*.md' => auto_run: git
example git add -n . => read_only
example git add -nN . => auto_run: git

[git rm]
does git
flags -r -f,--force -n,--dry-run -q,--quiet --cached --ignore-unmatch --sparse
operands <delete>...
means takes-ignored --force
when -r: operands <delete-tree>...
when --cached|--dry-run: operands <pathspec>...
when --force !--cached|--dry-run: also destroy "deletes files that have uncommitted changes"
when $*=:* !--cached|--dry-run: also destroy "deletes whatever the pathspec selects"
when --dry-run: does query
when !--dry-run: also <stage> ., <among> tracked
example git rm -q docs/guide.md => auto_run: git, delete docs/guide.md
example git rm -r --cached . => auto_run: git
example git rm --cached .env => auto_run: git
example git rm -r :/ => never: destroy
example git rm ':(glob)**/*.go' => never: destroy
example git rm -rf src => never: destroy

[git mv]
does git
flags -f,--force -k -n,--dry-run -v,--verbose --sparse
operands <move>... <to>
when --dry-run: does query
when --dry-run: operands <list>...
example git mv README.md docs/intro.md => auto_run: git, delete README.md, write docs/intro.md

[git clean]
does git, destroy "deletes untracked files"
flags -f,--force -d -x -X -q,--quiet -i,--interactive -e,--exclude= -n,--dry-run --no-dry-run
operands <delete>...
when --dry-run !--no-dry-run: does query
when --dry-run !--no-dry-run: operands <pathspec>...
example git clean -fdx => never: destroy
example git clean -ndx => read_only
example git clean -f -e -n => never: destroy
example git clean -n --no-dry -f => never: destroy

[git reset]
does git
use @paths
flags --soft --mixed --hard --merge --keep -N,--intent-to-add --refresh --no-refresh --recurse-submodules[=]
operands <value>... -- <pathspec>...
when --hard: does git, destroy "discards uncommitted work"
when --merge: does git, destroy "discards staged changes"
when --keep: also <reset> :/, <among> switched
also <head> rewinds
example git reset --soft HEAD~1 => auto_run: git
example git reset HEAD src/main.go => auto_run: git
example git reset --hard => never: destroy
example git reset --har origin/main => never: destroy
example git -C src reset HEAD~1 -q --hard => never: destroy

[@switch]
flags -q,--quiet -d,--detach -t,--track[=] --no-track --guess --no-guess --orphan= -m,--merge --conflict= -f,--force
flags --progress --no-progress --recurse-submodules[=] --no-recurse-submodules --ignore-other-worktrees
flags --overwrite-ignore --no-overwrite-ignore
when --orphan: also <stage> :/, <among> tracked
also <refs> head
also <head> moves

[git checkout]
does git
use @paths
use @switch
flags -b= -B= -l -2,--ours -3,--theirs --overlay --no-overlay --ignore-skip-worktree-bits
operands <checkout> <write>...
when -b|-B|--orphan|--detach|--track #1: operands <value>
when --ours|--theirs: operands <write>...
when --: operands <value>... -- <write>...
when -B: does git, run "resets the branch if it exists"
when #2+: does git, destroy "discards uncommitted changes to the files"
when --|--ours|--theirs|--patch|--pathspec-from-file: does git, destroy "discards uncommitted changes to the files"
when --force: does git, destroy "discards uncommitted work"
when #1 !--|--orphan|--patch: also <reset> :/, <among> switched
example git checkout main => auto_run: git
example git checkout - => auto_run: git
example git checkout -b topic origin/main => auto_run: git
example git checkout -B topic => trust
example git checkout . => never: destroy
example git checkout src/main.go => never: destroy
example git checkout -- gone.txt => never: destroy
example git checkout HEAD~1 gone.txt => never: destroy
example git checkout --theirs gone.txt => never: destroy
example git checkout -f main => never: destroy

[git switch]
does git
use @switch
flags -c,--create= -C,--force-create= --discard-changes
operands <value>...
when --force-create: does git, run "resets the branch if it exists"
when --force|--discard-changes: does git, destroy "discards uncommitted work"
also <reset> :/, <among> switched
example git -C src switch -c topic origin/main => auto_run: git
example git switch --discard main => never: destroy

[git restore]
does git, destroy "discards uncommitted changes to the files"
use @paths
flags -s,--source=<object> -S,--staged --no-staged -W,--worktree -m,--merge --conflict= -2,--ours -3,--theirs --ignore-unmerged
flags --overlay --no-overlay --progress --no-progress --recurse-submodules[=] --ignore-skip-worktree-bits
operands <write>...
when --staged !--worktree|--no-staged: does git
when --staged !--worktree|--no-staged: operands <pathspec>...
when --staged --source: also <head> rewinds
example git restore --staged . => auto_run: git
example git restore src/main.go => never: destroy
example git restore -SW . => never: destroy
example git restore --staged --work . => never: destroy

[git apply]
does git
flags --check --stat --numstat --summary --apply --index --cached -3,--3way --ours --theirs --union -R,--reverse --reject
flags -N,--intent-to-add -v,--verbose -q,--quiet -z -C= --whitespace= --ignore-space-change --ignore-whitespace --binary
flags --unidiff-zero --recount --inaccurate-eof --allow-empty --allow-overlap --no-add --exclude= --include=
flags -p= --directory=<write> --unsafe-paths --build-fake-ancestor=<write>
operands <patch>...
when #0 !--check|--stat|--numstat|--summary|--cached: stdin <patch>
when #0 --apply: stdin <patch>
when --check|--stat|--numstat|--summary|--cached !--apply: operands <read>...
when --check|--stat|--numstat|--summary !--apply: does query
when --check: also <history> .
when --directory|--unsafe-paths: also unknown "changes where the patch applies"
when -p!=1: also unknown "changes where the patch applies"
example git apply --check build/fix.patch => read_only
example git apply --cached build/fix.patch => auto_run: git
example git apply --unsafe-paths --directory ~/other build/fix.patch => full_access

[git am]
does git
flags --continue,--resolved,-r --skip --abort --quit --retry --show-current-patch[=] -3,--3way -s,--signoff -k,--keep
flags --keep-cr --keep-non-patch -q,--quiet --whitespace= --ignore-space-change --ignore-whitespace --reject --empty=
flags --allow-empty --committer-date-is-author-date --ignore-date -S,--gpg-sign[=] --no-gpg-sign -n,--no-verify
operands <patch>...
when #0 !--continue|--skip|--abort|--quit|--retry|--show-current-patch|--allow-empty: stdin <patch>
when --no-verify: warn "skips the hooks"
use @resume
example git am --abort => auto_run: git

[git update-index]
does git
flags --add --remove --force-remove --replace --refresh --really-refresh -q --unmerged --ignore-missing --ignore-submodules
flags --assume-unchanged --no-assume-unchanged --skip-worktree --no-skip-worktree --chmod= -g,--again --verbose
# It stores a file even if it then refuses to add it, and a flag holds only for the files after it.
style stop
operands <read>...
when --assume-unchanged|--no-assume-unchanged|--skip-worktree|--no-skip-worktree|--force-remove !--add: operands <pathspec>...
when $*=-*: also unknown "has a flag among its files"
also <stage> ., <among> changed
when --force-remove: also <among> tracked
example git update-index --assume-unchanged .env => auto_run: git
example git update-index .env => never: secret
example git update-index .env --assume-unchanged => never: secret

[git read-tree]
does git
flags -m -u -i -v --reset --empty --prefix= --trivial --aggressive --index-output=<write>
operands <object>...
when -u !--prefix: also <reset> :/, <among> tracked
when --prefix: also <history> :/, <among> tracked, <among> committed
when -u --prefix: recast --prefix <write-tree>
when --empty: also <stage> :/, <among> tracked
also <head> rewinds
when -u --reset: does git, destroy "discards uncommitted work"
example git read-tree -u --reset HEAD => never: destroy

[git checkout-index]
does git
flags -a,--all -f,--force -u,--index -q,--quiet -n,--no-create -z --stdin --prefix=<write-tree>
operands <write>...
when --prefix: operands <history>...
when --prefix --all|--stdin: also <history> :/, <among> tracked
when !--prefix --all|--stdin: also <reset> :/, <among> absent
when !--prefix --all|--stdin --force: also <among> changed
when --force !--prefix: does git, destroy "discards uncommitted changes to the files"
when --force --prefix: does git, destroy "overwrites files"
when --prefix!=*/: also unknown "puts text before the name of each file"
example git checkout-index -a --prefix=build/ => auto_run: write build
example git checkout-index -a --prefix=build => trust: unknown

[git merge-file]
does query
flags -p,--stdout -q,--quiet -L= --diff3 --zdiff3 --ours --theirs --union --marker-size= --diff-algorithm=
operands <edit> <read>...
when --stdout: operands <read>...

[git sparse-checkout list|check-rules]
does query

[@sparse]
flags --cone --no-cone --sparse-index --no-sparse-index --skip-checks --stdin
operands <value>...

[git sparse-checkout init|set|reapply]
does git, <reset> :/, <among> tracked, destroy "deletes the ignored files in the folders that it leaves out"
use @sparse
example git sparse-checkout set docs => never: destroy

[git sparse-checkout add|disable]
does git, <reset> :/, <among> absent
use @sparse
when $*=!*: also <among> tracked, destroy "removes files from the working tree"
when --stdin: also <among> tracked, destroy "can remove files from the working tree"
example git sparse-checkout add docs => auto_run: git
example git sparse-checkout add '!/src' => never: destroy

[git sparse-checkout clean]
does git, destroy "deletes files outside the sparse checkout"
style inert

# ---- Commits

[@commit]
flags -S,--gpg-sign[=] --no-gpg-sign --signoff --no-signoff --edit --no-edit --cleanup= --verify --no-verify
when --no-verify: warn "skips the hooks"
also <head> commits

[@merge]
use @commit
also <head> moves
flags -s,--strategy= -X,--strategy-option= --rerere-autoupdate --no-rerere-autoupdate --autostash --no-autostash
flags --ff --no-ff -q,--quiet -v,--verbose --stat -n,--no-stat
when --autostash: also <reset> :/, <among> changed, <among> staged
when --strategy!=ort|recursive|resolve|octopus|ours|subtree: also run "starts a custom merge strategy"

[@resume]
when --abort|--skip: also <reset> :/, <among> aborted
when --continue|--skip: also <reset> :/, <among> continued

[git commit]
does git
use @paths
use @commit
flags -m,--message= -F,--file=<read> -t,--template=<read> -a,--all -i,--include -o,--only --amend -n,--no-verify
flags -c,--reedit-message= -C,--reuse-message= --fixup= --squash= --author= --date= --reset-author --trailer= -s,--signoff
flags -e,--edit -v,--verbose --allow-empty --allow-empty-message --status --no-status --no-post-rewrite --interactive
flags -u,--untracked-files[=] --dry-run --short --porcelain --long --branch -z,--null
operands <pathspec>...
when --amend: warn "rewrites the last commit"
when --all|--include|--only|--pathspec-from-file: also <stage> :/, <among> changed
when #1+: also <stage> ., <among> changed
when --interactive: also <history> ., <among> changed
when --verbose !--message|--file|--no-edit: also <history> ., <among> staged
# A setting can make it verbose.
when --dry-run !--short|--porcelain: also <history> ., <among> staged
when --verbose*2: also <among> changed
when --amend --verbose|--dry-run: also <among> shown
when --dry-run: does query
example git commit -am 'Explain git reset --hard' => auto_run: git
example git commit --amend --no-edit --no-verify => auto_run: git
example git commit -qF - => auto_run: git
example git commit -m --dry-run => auto_run: git
example git commit -F .env => never: secret
example git commit --dry-run => read_only

[git merge]
does git
use @merge
flags --ff-only --squash --no-squash --commit --no-commit -e,--edit -m,--message= -F,--file=<read> --log[=] --no-log
flags --abort --quit --continue --allow-unrelated-histories --summary --compact-summary --into-name= --progress
flags --no-progress --verify-signatures --no-verify-signatures --overwrite-ignore --no-overwrite-ignore
operands <value>...
when #1+: also <reset> :/, <among> merged
when #0 !--abort|--quit|--continue: also <reset> :/, <among> pulled
when --abort: also <reset> :/, <among> aborted
when --squash|--no-commit: also <head> rewinds
example git merge --no-ff topic -m 'Merge topic' => auto_run: git
example git merge -s custom topic => trust: run

[git rebase]
does git
use @merge
flags --continue --skip --abort --quit --edit-todo --show-current-patch --onto=<object> --keep-base --root -i,--interactive
flags --autosquash --no-autosquash --update-refs --no-update-refs -r,--rebase-merges[=] --no-rebase-merges -m,--merge --apply
flags -f,--force-rebase --fork-point --no-fork-point --empty= -k,--keep-empty --no-keep-empty --allow-empty-message
flags --reapply-cherry-picks --no-reapply-cherry-picks --committer-date-is-author-date --reset-author-date --ignore-date
flags --ignore-whitespace --whitespace= -C= --trailer= --reschedule-failed-exec -x,--exec=<script>
operands <value>...
when --show-current-patch: does query, <history> ., <among> recent
when #1+: also <reset> :/, <among> merged
when #0 !--continue|--skip|--abort|--quit|--edit-todo|--show-current-patch|--root: also <reset> :/, <among> pulled
when !--continue|--skip|--abort|--quit|--edit-todo|--show-current-patch: also <reset> :/, <among> replayed
when --root: also <among> recent
when --onto: also <reset> :/, <among> switched
when #2: also <among> switched
when #2: also <refs> head
when --root #1: also <refs> head
use @resume
example git rebase --onto main old topic => auto_run: git
example git rebase --continue => auto_run: git
example git rebase -x 'git commit --amend --no-edit' main => auto_run: git
example git rebase --exec 'rm -rf src' main => never: destroy

[git cherry-pick|revert]
does git
use @merge
flags --continue --skip --abort --quit -n,--no-commit --commit -e,--edit -s,--signoff -m,--mainline= -x -r --reference
flags --allow-empty --allow-empty-message --keep-redundant-commits --empty=
operands <value>...
also <reset> :/, <among> picked
when --no-commit: also <head> rewinds
use @resume
example git cherry-pick -x -m 1 abc1234 => auto_run: git
example git revert --no-edit HEAD => auto_run: git

[git mktree|mktag]
use git commit-tree
# Its input may give any blob a new name.
also <history> :/

[git commit-tree|write-tree]
does git
flags -p= -m= -F=<read> -S,--gpg-sign[=] --no-gpg-sign -z --missing-ok --prefix=
operands <object>...
when --prefix: also <history> :/
prints number

[@stash]
use @paths
flags -m,--message= -u,--include-untracked --no-include-untracked -a,--all -k,--keep-index --no-keep-index -S,--staged
does git, <stage> ., <among> changed, <among> staged
when --staged: does git, <stage> ., <among> staged
when --include-untracked: does git, <stage> ., <among> changed, <among> staged, <among> untracked
when --all: does git, <stage> ., <among> changed, <among> staged, <among> ignored

[git stash]
use @stash
operands <reset>...=:/
# After --, the name of a subcommand is a path.
when --: also git
example git stash => auto_run: git
example git stash -u -m 'half done' -- src => auto_run: git
example git stash --all => never: secret
example git stash push -- .toolgate.toml => never: self
example git stash pop => auto_run: git
example git stash list => read_only
example git stash show -p 'stash@{1}' => read_only
example git stash drop => never: destroy
example git stash clear => never: destroy

[git stash push]
use @stash
operands <reset>...=:/

[git stash save]
use @stash
operands <value>...
also <reset> :/, <stage> :/

[git stash create|store]
use @stash
operands <value>...
also <stage> :/

[git stash pop|apply]
does git, <reset> :/, <among> stashed
flags --index -q,--quiet
operands <value>...

[git stash branch]
use git stash pop
also <refs> head
# It first switches to the commit on which the stash was made.
also <among> switched
also <head> precedes
when #1: also <object> stash
when #2 $2!=stash*: also unknown "starts at a commit that is not worked out"

[git stash list]
does query
use @log
operands <value>...
use @patch
# Its operands do not narrow what it shows.
when --patch|--unified|--binary|--check|--cc|--diff-merges: also <history> :/, <among> stashes

[git stash show]
does query
use @diff
flags -u,--include-untracked --no-include-untracked --only-untracked
use @contents
also <among> stashed

[git stash drop|clear]
does git, destroy "discards stashed work"
flags -q,--quiet
operands <value>...

[git bisect start|good|bad|new|old|skip|reset|next]
does git, <reset> :/, <among> switched, <among> aborted
also <refs> head
flags --term-new,--term-bad= --term-old,--term-good= --no-checkout --first-parent
operands <value>...

[git bisect log|terms]
does query

[git bisect replay]
does git
operands <read>

[git bisect run]
does git, <reset> :/, <among> aborted
style raw
operands <command>
example git bisect run grep -q main src/main.go => auto_run: git
example git bisect run rm -rf src => never: destroy

[git notes]
does query
globals --ref=

[git notes list|show|get-ref]
does query
operands <value>

[git notes add|append|copy|edit|merge]
does git
flags -m,--message= -F,--file=<read> -c,--reedit-message=<object> -C,--reuse-message=<object> -f,--force --allow-empty
operands <value>...

[git rerere status|remaining]
does query

[git rerere diff]
does query, <history> .

# ---- Branches, tags and other references

[@refs]
flags -l,--list --contains,--with= --no-contains,--without= --merged= --no-merged= --points-at= --sort= --format=
flags --color[=] --no-color --column[=] --no-column -i,--ignore-case --omit-empty --create-reflog -f,--force -d,--delete
operands <value>...
when #1+ !--list|--contains|--no-contains|--merged|--no-merged|--points-at: does git, <head> moves

[git branch]
does query
use @refs
flags -a,--all -r,--remotes -v,--verbose -q,--quiet --abbrev[=] --no-abbrev --show-current -t,--track[=] --no-track
flags -u,--set-upstream-to= --unset-upstream --edit-description --recurse-submodules -m,--move -c,--copy -D -M,-C
# Versions without --delete-merged take its prefixes for --delete.
flags --delete-merged= -d,--delete,--d,--de,--del,--dele,--delet
when --all|--remotes: does query
when --delete|--move|--copy|--set-upstream-to|--unset-upstream|--edit-description: does git
when --force: does git, run "moves the branch if it exists"
when -M: does git, destroy "overwrites any branch of that name"
when --force --move|--copy: does git, destroy "overwrites any branch of that name"
when -D|--delete-merged: does git, destroy "deletes the branch even if it is not merged"
when --force --delete: does git, destroy "deletes the branch even if it is not merged"
when --show-current: prints branch
when --move|-M|--copy|--force|--set-upstream-to|--unset-upstream: also <refs> head
when #2: also <refs> head
example git branch -avv => read_only
example git -C src branch --list 'feature/*' => read_only
example git branch -r --contains HEAD => read_only
example git branch --merged => read_only
example git log "origin/$(git branch --show-current)" => read_only
example git branch topic => auto_run: git
example git branch -v topic => auto_run: git
example git branch --unset-upstream => auto_run: git
example git branch -d topic => auto_run: git
example git branch -f topic HEAD~1 => trust
example git branch -D topic => never: destroy
example git branch --del --forc topic => never: destroy

[git tag]
does query
use @refs
flags -n[=] -v,--verify -a,--annotate -m,--message= -F,--file=<read> -s,--sign --no-sign -u,--local-user= -e,--edit
flags --cleanup= --trailer=
when -n|--verify: does query
when --force: does git, run "replaces the tag if it exists"
when --delete: does git, run "deletes the tag"
when #1+ !--list|--verify: also <refs> tags
when #2 !--list|--delete|--verify: operands <value> <object>
example git tag --sort=-v:refname => read_only
example git tag -l 'v1.*' => read_only
example git tag -a v1.0.0 -m 'First release' => auto_run: git
example git tag --sort=refname v1 => auto_run: git
example git tag -d v1 => trust

[git symbolic-ref]
does query
flags -q,--quiet --short --recurse --no-recurse -m= -d,--delete
operands <value>...
when #2+: does git
when --delete: does git
when #2+: also <refs> any
prints number
example git symbolic-ref --short refs/remotes/origin/HEAD => read_only

[git update-ref]
does git, run "moves the reference"
flags -m= -d --no-deref --create-reflog --stdin -z
operands <value> <object>...
when -d|--stdin: does git, destroy "can delete a branch that is not merged"
when --stdin: also <refs> any
when $2=0000000*: does git, destroy "can delete a branch that is not merged"
example git update-ref -d refs/heads/topic => never: destroy

[git refs list|exists|verify]
does query
style inert

[git refs delete]
does git, destroy "can delete a branch that is not merged"
style inert

[git reflog]
does query, <among> reflogged
use @log
operands <value>... -- <pathspec>...
use @patch
example git reflog -10 --date=iso => read_only
example git reflog show main => read_only
example git reflog expire --expire=now --all => never: destroy

[git reflog show|list|exists]
use git reflog

[git reflog write]
does run
operands <value>...

[git reflog expire|delete|drop]
does git, destroy "erases the record that lost commits are recovered from"
flags --all --single-worktree --expire= --expire-unreachable= --rewrite --updateref --stale-fix --verbose
flags -n,--dry-run --no-dry-run
operands <value>...
when --dry-run !--no-dry-run: does query

[git replace]
does run
flags -l,--list --format= -d,--delete -f,--force -g,--graft
operands <value>...
when --list: does query
when #0: does query

# ---- Remotes

[@fetch]
flags -q,--quiet -v,--verbose --progress --no-progress --all -a,--append -t,--tags --no-tags -p,--prune --no-prune -f,--force
flags --depth= --deepen= --shallow-since= --shallow-exclude= --unshallow --update-shallow -k,--keep --dry-run --refmap=
flags --recurse-submodules[=] --no-recurse-submodules --set-upstream --show-forced-updates --no-show-forced-updates
flags -4,--ipv4 -6,--ipv6 --negotiation-tip= --upload-pack=<program>
operands <remote>=@{upstream} <value>...
when --all #0: operands <remote>=*
when #2+ --force $*=*:*: also run "can overwrite local branches"
when #2+ $*=+*:* !$*=+*:refs/remotes/*: also run "can overwrite local branches"
when --refmap!=: also run "can overwrite local branches"
when !--dry-run: also <refs> tags
when --set-upstream: also <refs> head
when --recurse-submodules !--recurse-submodules=no|false: also <remote> @{submodules}

[git fetch]
does near
use @fetch
flags -n -j,--jobs= -m,--multiple --atomic --porcelain --filter= --refetch --prefetch --no-write-fetch-head --no-auto-gc
flags --no-auto-maintenance -P,--prune-tags -u,--update-head-ok
when #2+: also <head> moves
when --multiple: operands <remote>...
when --prune-tags: also run "deletes local tags"
when --update-head-ok: also run "can move the current branch"
example git fetch => auto_run: near
example git fetch --all --prune --tags => auto_run: near
example git fetch origin pull/12/head:review => auto_run: near
example git fetch https://example.com/x.git => trust
example git fetch origin +main:main => trust
example git fetch --upload-pack=./hook origin => trust

[git pull]
does git, near
use @merge
use @fetch
flags -r,--rebase[=] --no-rebase --ff-only --squash --no-squash --commit --no-commit --log[=] --allow-unrelated-histories
flags -j,--jobs[=] --verify-signatures --no-verify-signatures
when !--dry-run: also <reset> :/, <among> pulled
when !--dry-run --rebase !--rebase=false: also <among> replayed
example git pull --rebase origin main => auto_run: git
example git pull https://example.com/x.git main => trust

[git ls-remote]
does near
flags -q,--quiet -t,--tags -b,-h,--branches,--heads --refs --get-url --sort= --exit-code --symref
flags --upload-pack,--exec=<program>
style stop
operands <remote>=@{upstream} <value>...
when #0 !--quiet: also <remote-url> @{upstream}
when --get-url: does query
when --get-url: operands <remote-url>=@{upstream} <value>...
example git ls-remote --heads origin main => auto_run: near
example git ls-remote https://example.com/x.git => trust

[git push]
does network "pushes commits"
flags -u,--set-upstream -q,--quiet -v,--verbose --all,--branches --tags --follow-tags --no-follow-tags --atomic --porcelain
flags --progress --no-progress --verify --no-verify --signed[=] --no-signed --thin --no-thin --recurse-submodules=
flags -o,--push-option= -4,--ipv4 -6,--ipv6 -n,--dry-run --no-dry-run --repo=<push> --receive-pack,--exec=<program>
flags -f,--force --force-with-lease[=] --force-if-includes -d,--delete --mirror --prune
operands <push>=@{upstream} <refspec>...
means plain-push -u --set-upstream -q --quiet -v --verbose --progress --no-progress --porcelain --atomic --verify
means plain-push + --no-follow-tags --thin --no-thin --signed --no-signed -4 --ipv4 -6 --ipv6 -C -P --no-pager
when --repo #0: operands <value>
when !#2+ !--all|--tags|--mirror: also <refspec> @{push}
when --all: also <refspec> refs/heads/*
when --tags: also <refspec> refs/tags/*
when --mirror: also <refspec> refs/*
when --no-verify: warn "skips the hooks"
when --force|--force-with-lease|--mirror: does network, destroy "overwrites the remote's history"
when $*=+*: does network, destroy "overwrites the remote's history"
when --delete|--prune: does network, destroy "deletes branches or tags on the remote"
when $*=:*: does network, destroy "deletes branches or tags on the remote"
when --dry-run !--no-dry-run: does near
example git push => trust: network
example git push -u origin HEAD:topic => trust: network
example git push --dry-run origin main => auto_run: near
example git push -uf origin main => never: destroy
example git push --force-with-lease=main origin => never: destroy
example git push --force-w => never: destroy
example git push origin +main => never: destroy
example git push origin :topic => never: destroy
example git push origin --delete topic => never: destroy
example git push --mirror => never: destroy

[git send-pack|http-push]
does network, destroy "can overwrite the remote's history"
style open
flags --receive-pack,--exec=<program>
operands <push> <value>...
also <refspec> ?

[git clone]
does fetch
flags -q,--quiet -v,--verbose --progress --no-progress -n,--no-checkout --bare --mirror -l,--local --no-local --no-hardlinks
flags -s,--shared --recurse-submodules,--recursive[=] --shallow-submodules --remote-submodules -j,--jobs= -o,--origin=
flags -b,--branch= --revision= --depth= --shallow-since= --shallow-exclude= --single-branch --no-single-branch --tags
flags --no-tags --filter= --sparse --dissociate -4,--ipv4 -6,--ipv6 --reference=<list> --reference-if-able=<list>
flags -c,--config=<setting> -u,--upload-pack=<program> --template=<read-tree> --separate-git-dir=<write-tree>
operands <remote> <write-tree>
when #1: also <write> .
when --template!=: also implant "copies hooks into the repository"
example git clone --depth 1 https://example.com/x.git /tmp/x => trust
example git clone https://example.com/x.git => trust
example git clone https://example.com/x.git ~/other/x => full_access
example git clone -c core.fsmonitor=./hook https://example.com/x.git => never: implant

[git init,init-db]
does git
flags -q,--quiet -b,--initial-branch= --bare --shared[=] --object-format= --ref-format=
flags --template=<read-tree> --separate-git-dir=<write-tree>
operands <write>
when --template!=: also implant "copies hooks into the repository"
when --bare: operands <write-tree>...=.
when --separate-git-dir: also implant "moves the repository out of its checkout"
example git init -q -b main /tmp/scratch => auto_run: git
example git init --bare /tmp/remote.git => auto_run: git
example git init --bare => trust
example git init ~/other/new => full_access: write ~/other/new

[git remote]
does query
globals -v,--verbose
when --verbose: does query, <remote-url> *
example git remote -v => read_only
example git remote get-url origin => read_only
example git remote show origin => auto_run: near
example git remote add fork https://example.com/x.git => trust
example git remote -v set-url origin https://example.com/x.git => trust

[git remote get-url]
does query
flags --push --all
operands <remote-url>

[git remote show]
does near
flags -n
operands <remote>...
when #0: does query
when -n: does query
when -n: operands <remote-url>...
when #0 --verbose: also <remote-url> *
when #1+ !-n: also <remote-url> *

[git remote update|prune]
does near
flags -p,--prune -n,--dry-run
operands <remote>...=*

[git remote rename|set-head|set-branches]
does git
flags -a,--auto -d,--delete --add
operands <value>...

# A configured remote is trusted, so changing the list is more than local git.
[git remote add|set-url|remove,rm]
does run "changes where git fetches and pushes"
flags -f,--fetch --tags --no-tags -t,--track= -m,--master= --mirror[=] --push --add --delete
operands <value> <address>...
when --delete: operands <value>...
when --fetch: also fetch
when $*=ext::*: also implant "makes a remote of a command"

[git submodule]
does query
globals -q,--quiet --cached
example git submodule status --recursive => read_only
example git submodule update --init --recursive => trust: fetch
example git submodule update --force => never: destroy
example git submodule foreach --recursive git reset --hard => never: destroy

[git submodule status|summary]
does query
flags --recursive --files -n,--summary-limit=
operands <pathspec>...

[git submodule init|sync|absorbgitdirs]
does git
flags --recursive
operands <pathspec>...

[git submodule set-branch]
does git, run "edits .gitmodules"
flags -b,--branch= -d,--default
operands <pathspec>...
example git submodule set-branch -b main lib => trust: run

[git submodule update]
does git, fetch, <remote> @{submodules}, <reset> :/, <among> updated
flags --init --recursive --remote -N,--no-fetch --checkout --merge --rebase --depth= -j,--jobs= --single-branch --filter=
flags --recommend-shallow --no-recommend-shallow --progress -f,--force --reference=<list>
operands <pathspec>...
when --remote: also <among> inner
when --force: also destroy "discards uncommitted work in the submodules"

[git submodule add]
does git, fetch
flags -b,--branch= -f,--force --name= --depth= --reference=<list>
operands <remote> <write-tree>

[git submodule deinit]
does git
flags --all -f,--force
operands <edit-tree>...=.
when --force: also destroy "discards uncommitted work in the submodules"

[git submodule foreach]
# The command runs below the top, in a folder of which this is a stand-in.
does run "runs a command in every submodule", <dir> SUBMODULE
style stop
flags --recursive
operands <joined>
when $*=*fetch*|*pull*|*push*: also <remote> @{submodules}

[@subtree]
flags -P,--prefix=<write> -m,--message= --squash -q,--quiet -b,--branch= --rejoin --onto= --annotate= --ignore-joins

[git subtree]
does query
flags -P,--prefix=<write> -q,--quiet

[git subtree merge]
does git
use @subtree
operands <object>

[git subtree split]
does git
use @subtree
when --prefix: recast --prefix <read-tree>
operands <value>

[git subtree add|pull]
does git
use @subtree
operands <remote> <value>
when #1: operands <object>
# A commit of the same repository lands under other names.
also <history> :/

[git subtree push]
does network "pushes commits"
use @subtree
when --prefix: recast --prefix <read-tree>
operands <push> <refspec>
when $*=+*: also destroy "overwrites the remote's history"

[git send-email|imap-send]
does network "sends mail"
style open
flags --to-cmd,--cc-cmd,--header-cmd,--sendmail-cmd=<script>
operands <arg>...

[git svn|p4|daemon|instaweb|fetch-pack|http-fetch|request-pull]
does network
style open
operands <arg>...

[git credential|credential-*]
does secret "prints or changes stored credentials"
style inert
example git credential fill => never: secret
example git credential-osxkeychain get => never: secret

# ---- Worktrees

[git worktree list]
does query
flags --porcelain -v,--verbose -z --expire=
example git worktree list --porcelain => read_only

[git worktree add]
does git
flags -b= -B= -d,--detach --orphan -f,--force --checkout --no-checkout --lock --reason= -q,--quiet --track --no-track
flags --guess-remote --no-guess-remote --relative-paths
operands <worktree> <value>
also <refs> head
when -B: does git, run "resets the branch if it exists"
example git worktree add -b topic /tmp/topic origin/main => auto_run: git
example git worktree add .worktrees/topic => auto_run: git
example git worktree add ~/other/topic => full_access

[git worktree remove]
does git
flags -f,--force
operands <delete>
when --force: also destroy "discards uncommitted work in the worktree"
example git worktree remove /tmp/topic => auto_run: git
example git worktree remove --force /tmp/topic => never: destroy

[git worktree move]
does git
flags -f,--force
operands <move> <to>

[git worktree prune|lock|unlock|repair]
does git
flags -n,--dry-run -v,--verbose --expire= --reason=
operands <list>...
when --dry-run: does query

# ---- Settings

[@config]
flags --global --system --local --worktree -f,--file=<read> --blob=<revision> -z,--null --name-only --show-origin
flags --show-scope --show-names --includes --no-includes -t,--type= --bool --int --bool-or-int --bool-or-str --path
flags --expiry-date --default= --fixed-value --comment= --all --regexp --value= --url= --append
means only-local --local --worktree
means only-user --global --system
means only-keys --name-only

[@config-write]
does git
use @config
when --global|--system: does machine "changes git's settings for every repository"
when --file: does implant "writes git settings to a file"

[git config]
style stop
use @config-write
flags -l,--list --get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool
flags --add --replace-all --unset --unset-all --remove-section --rename-section -e,--edit
operands <value>...
when #2+: operands <setting> <value>...
when #1: operands <lookup>
when --get|--get-all: operands <lookup> <value>...
when --get-regexp: operands <pattern> <value>...
when --get-urlmatch|--get-color|--get-colorbool|--remove-section: operands <value>...
when --list|--get-regexp|--get-urlmatch !--file|--blob: also <lookup> *
when --unset|--unset-all: operands <setting> <value>...
when --unset|--unset-all $1=branch.*: operands <value>...
when --remove-section $1!=user|color|color.*|advice|branch.*: also implant "removes settings that may name programs"
when !#2+ !--unset|--unset-all|--remove-section: does query
when --list|--get|--get-all|--get-regexp|--get-urlmatch|--get-color|--get-colorbool: does query
when --edit|--rename-section: does implant "can change any git setting"
when $1=*token*|*password*|*secret*|*apikey*|*extraheader*|*smtppass*: also secret "prints or changes a credential"
example git config user.email => read_only
example git config core.hooksPath => read_only
example git config --global --get core.editor => read_only
example git config --list --show-origin => read_only
example git config --get-regexp '^alias' log => read_only
example git config get core.pager => read_only
example git config user.name 'A Name' => auto_run: git
example git config --unset user.name => auto_run: git
example git config --unset core.hooksPath => never: implant
example git config --remove-section core => never: implant
example git config remove-section branch.topic => auto_run: git
example git config --global user.name 'A Name' => full_access: machine
example git config core.hooksPath build => never: implant
example git config set core.pager ./pager => never: implant
example git config core.pager --get => never: implant
example git config set --global alias.x '!sh' => never: implant
example git config --rename-section x alias => never: implant
example git config -f .env --list => never: secret
example git config github.token => never: secret

[git config get|list]
does query
use @config
operands <lookup>=*
when --regexp: operands <pattern>
when --regexp|--url: also <lookup> *

[git config set]
use @config-write
operands <setting> <value>

[git config unset]
use @config-write
operands <setting>
when $1=branch.*: operands <value>

[git config remove-section]
use @config-write
operands <value>
when $1!=user|color|color.*|advice|branch.*: also implant "removes settings that may name programs"

[git config edit|rename-section]
does implant "can change any git setting"
style inert

[git hook run]
does code
flags --ignore-missing --to-stdin=<read>
operands <value> <arg>...

[git hook list]
does query
operands <value>

[git difftool|mergetool]
does run "starts the configured tool"
style open
flags -x,--extcmd=<script> -t,--tool= --output=<write>
operands <arg>...

# ---- Upkeep

[git gc]
does git
flags -q,--quiet --aggressive --auto --force --cruft --no-cruft --keep-largest-pack --prune[=] --no-prune
when --prune!=|never: also destroy "deletes unreachable commits for good"
example git gc --aggressive => auto_run: git
example git gc --prune=now => never: destroy

[git prune]
does git, destroy "deletes unreachable commits for good"
flags -n,--dry-run --no-dry-run -v,--verbose --progress --expire=
operands <value>...
when --dry-run !--no-dry-run: does query

[git repack]
does git
flags -a -A -d -f -F -l,--local -q,--quiet -b,--write-bitmap-index -k,--keep-unreachable --cruft --window= --depth= --threads=
when -a -d !--keep-unreachable|--cruft: also destroy "deletes unreachable commits for good"

[git pack-refs|prune-packed|update-server-info]
does git
flags --all --prune --no-prune --auto -q,--quiet

[git maintenance run]
does git
flags --auto --quiet

[git maintenance start|register]
does implant "schedules git to run in the background"
style inert

[git filter-branch]
does git, destroy "rewrites history"
flags -f,--force --prune-empty --subdirectory-filter= --original= --state-branch= -d=<write-tree> --setup=<script>
flags --env-filter=<script> --tree-filter=<script> --index-filter=<script> --parent-filter=<script> --msg-filter=<script>
flags --commit-filter=<script> --tag-name-filter=<script>
operands <value>...
example git filter-branch -f --msg-filter cat -- --all => never: destroy

[git fast-import]
does run
flags --force --quiet --import-marks=<read> --export-marks=<write>
when --force: also destroy "can overwrite branches"

# ---- Extensions with specs of their own

[git filter-repo]
use git-filter-repo
example git filter-repo --invert-paths --path docs => never: destroy

[git cliff]
use git-cliff

[git lfs]
use git-lfs
example git lfs ls-files => read_only
example git lfs pull => auto_run: git
example git lfs install => never: implant
example git lfs migrate import --everything => never: destroy

[git lfs version|status|ls-files|ext|help]
use git-lfs version

[git lfs env]
use git-lfs env

[git lfs track]
use git-lfs track

[git lfs untrack]
use git-lfs untrack

[git lfs fetch]
use git-lfs fetch

[git lfs locks]
use git-lfs locks

[git lfs pull]
use git-lfs pull

[git lfs checkout|fsck]
use git-lfs checkout

[git lfs push]
use git-lfs push

[git lfs lock|unlock]
use git-lfs lock

[git lfs install|update]
use git-lfs install

[git lfs prune]
use git-lfs prune

[git lfs migrate info]
use git-lfs migrate info

[git lfs migrate import|export]
use git-lfs migrate import
