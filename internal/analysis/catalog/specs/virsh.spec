[virsh]
does uncatalogued
style inert
when $*=secret-get-value: also secret "prints a secret"
when $*=undefine|vol-delete|vol-wipe|pool-delete|snapshot-delete|
  snapshot-revert: also destroy "deletes the machine or its data"
example virsh undefine web --remove-all-storage => never: destroy
example virsh list --all => trust: run
