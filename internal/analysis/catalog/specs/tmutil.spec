[tmutil]
does uncatalogued
style inert
when $*=delete*|thinlocalsnapshots: also destroy "deletes backups"
example tmutil deletelocalsnapshots 2026-01-01-000000 => never: destroy
example tmutil listbackups => trust: run
