[oxfmt]
use oxlint
example oxfmt --check . => auto_run: code
example oxfmt ~/other => full_access
