reach anything

[gcloud]
use @verbs
globals --project= --account= --configuration= --billing-project= --impersonate-service-account= --format= --filter=
globals --verbosity= --region= --zone= --location= --limit= -q,--quiet -h,--help --flags-file=<read> --key-file=<read>
globals --data-file=<read> --access-token-file=<read> --env-vars-file=<read> --out-file=<write> --set-env-vars= --set-secrets=
globals --update-secrets=
example gcloud run services list --project shop => trust: fetch
example gcloud run deploy api --source . => trust: network
example gcloud beta sql instances delete db --quiet => never: destroy
example gcloud auth print-access-token => never: secret
example gcloud secrets versions access latest --secret db => never: secret
example gcloud projects delete --help => read_only

# Groups nest to any depth, so the verb is matched as an operand.
[@verbs]
does network
style open
operands <arg>...
when $*=list|list-*|describe|get|get-*|read|tail|ls|cat|info: does fetch
when $*=delete|delete-*|destroy|purge|rm|restore|reset|remove: does network, destroy "deletes cloud resources or their data"
when $*=bulk-delete: does network, destroy "deletes cloud resources or their data"
when $*=print-*-token|config-helper|generate-login-token|reset-windows-password: does fetch, secret "prints credentials"
when $*=get-key-string|get-auth-string|decrypt: does fetch, secret "prints credentials"
when $*=versions $*=access: does fetch, secret "prints a secret"
when $*=keys|hmac $*=create $*=service-accounts|hmac: does network, secret "creates a credential"
when #1 $1=version: does query
when --help: does query

[gcloud compute|storage]
use @verbs
example gcloud compute instances delete vm-1 --zone europe-west1-b => never: destroy
example gcloud storage rm -r gs://bucket => never: destroy

[gcloud compute ssh]
does network
style open
flags --command=<elsewhere> --ssh-key-file=<read>
operands <value>... -- <elsewhere>
example gcloud compute ssh vm-1 --command 'rm -rf /srv/data' => never: destroy

[gcloud compute scp]
does network
style remote-paths
flags --recurse --tunnel-through-iap --internal-ip --compress
operands <copy-tree>... <to>

[gcloud storage cp|mv|rsync]
does network
style remote-paths
flags -r,-R,--recursive -n,--no-clobber --dry-run -x,--exclude= --cache-control= --content-type=
flags --delete-unmatched-destination-objects
operands <copy-tree>... <to>
when --delete-unmatched-destination-objects !--dry-run: also destroy "deletes files at the target"
example gcloud storage cp .env gs://bucket => never: secret
