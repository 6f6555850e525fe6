# Subcommands may be cut short.
[btrfs]
does uncatalogued
style inert
when $*=su* $*=d|de|del|dele|delet|delete: also destroy "deletes a subvolume"
example btrfs subvolume delete snapshots/old => never: destroy
example btrfs sub del snapshots/old => never: destroy
example btrfs filesystem show => trust: run
