[hf]
does uncatalogued
style inert
flags --delete
when $*=auth $*=token: also secret "prints an access token"
when $*=delete|delete-files: also destroy "deletes data on the Hub"
when $*=buckets $*=rm|remove: also destroy "deletes data on the Hub"
when --delete: also destroy "deletes files at the target"
example hf auth token => never: secret
example hf repo delete owner/model => never: destroy
example hf auth whoami => trust: run
