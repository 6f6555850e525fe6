[act]
does network "runs workflows in containers, with their actions and secrets"
flags -l,--list -g,--graph --validate --strict -n,--dryrun -j,--job= -v,--verbose -q,--quiet --json -h --detect-event
flags -b,--bind -r,--reuse --rm -p,--pull --rebuild -w,--watch --no-recurse --action-offline-mode -a,--actor= --matrix=
flags -P,--platform= --container-architecture= --defaultbranch= --env= --input= --var= -s,--secret= --network=
flags -C,--directory=<dir> -W,--workflows=<read> -e,--eventpath=<read> --env-file=<read> --input-file=<read>
flags --var-file=<read> --secret-file=<read> --artifact-server-path=<write-tree> --cache-server-path=<write-tree>
flags --action-cache-path=<write-tree> --privileged --container-cap-add= --container-options= --insecure-secrets
operands <value>
when --list|--graph|--validate|-h: does query
when --privileged|--container-cap-add|--container-options: also machine "can give the containers access to this machine"
when --insecure-secrets: also secret "prints the workflow's secrets"
example act -l => read_only
example act pull_request -j test => trust: network
example act --secret-file .env => never: secret
example act --privileged => full_access: machine
