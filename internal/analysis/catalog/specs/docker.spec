reach launcher
reach runner run
reach far compose|container|run
reach far compose run

[docker]
does run
globals -H,--host=<host> --context= --config=<read> --log-level= --debug --tls --tlsverify --tlscacert=<read> --tlscert=<read>
globals --tlskey=<read>
flags -c= -l= -D -v
when -v: does query
when --context|-c!=default|desktop-linux: also fetch "may ask another machine"
when --config: also run "takes its contexts and plugins from that folder"
example docker -v => read_only
example docker -H ssh://build.example.com ps => trust: fetch
example docker --context prod volume rm data => never: destroy

[docker help]
does query
operands <value>...

[@show]
does fetch
flags -a,--all -q,--quiet -l,--latest -s,--size -v,--verbose -n,--last= -f,--filter= --format= --no-trunc --no-stream
flags --digests --since= --until= --type=
operands <value>...

# What shows no variables and no whole command lines.
[@list]
use @show
when !--no-trunc: does service

[@logs]
does service
flags -f,--follow -t,--timestamps -n,--tail= --since= --until= --details --no-color --no-log-prefix --index=
operands <value>...

[@mounts]
when -v|--mount=/:*|~:*|*source=/,*|*src=/,*|*source=/|*src=/: also machine "mounts the whole disk or home"
when -v|--mount=*docker.sock*|*podman.sock*: also machine "gives the container control of the daemon"

[@process]
flags -d,--detach -i,--interactive -t,--tty --privileged -e,--env= --env-file=<read> -u,--user= -w,--workdir= --detach-keys=
when --privileged: also machine "gives the container full access to this machine"
means cosmetic -d --detach -i --interactive -t --tty -it -ti -T -iT --no-TTY --no-tty --rm --debug --log-level=*

[docker ps|images|info|version|stats|port|diff]
use @list
example docker ps -a --format '{{.Names}}' => read_only
example docker ps --no-trunc => trust: fetch
example docker --context prod ps => trust: fetch

[docker inspect]
use @show
flags -f,--format=
# A wildcard here would match a second field too.
when -f !-f!={{.State.Status}}|{{.State.Health.Status}}|{{.State.Running}}|{{.State.ExitCode}}|{{.State.Pid}}|
  {{.State.OOMKilled}}|{{.State.StartedAt}}|{{.State.FinishedAt}}|{{.RestartCount}}|{{.Id}}|{{.Name}}|{{.Image}}|
  {{.Config.Image}}|{{.Created}}|{{.NetworkSettings.IPAddress}}|{{.NetworkSettings.Ports}}: does service
when -f=*.Env*: also secret "prints the container's variables"
example docker inspect -f '{{json .Config.Env}}' db => never: secret
example docker inspect db => trust: fetch
example docker inspect -f '{{.State.Health.Status}}' web => read_only
example docker inspect -f '{{.State.Status}}{{.Config}}' web => trust: fetch
example docker inspect -f '{{.State.Status}}' --format '{{.Config}}' web => trust: fetch
example docker inspect -f "$format" web => trust
example docker -H ssh://build.example.com inspect -f '{{.Id}}' web => trust: fetch

[docker top|history|events|search|wait]
use @show

[docker logs]
use @logs
example docker logs -f --tail 50 web => read_only

[docker run|create]
does network
style stop
use @process
flags --rm --init --read-only -P,--publish-all -q,--quiet --no-healthcheck --oom-kill-disable --sig-proxy --use-api-socket
flags --name= -p,--publish= --expose= --network,--net= --network-alias= --add-host= --dns= --dns-option= --dns-search=
flags --domainname= -h,--hostname= --ip= --ip6= --mac-address= --link= -a,--attach= -l,--label= --annotation= --entrypoint=
flags --platform= --pull= --restart= --runtime= --gpus= --group-add= --tmpfs= --shm-size= --ulimit= --sysctl= -m,--memory=
flags --memory-swap= --memory-reservation= -c,--cpu-shares= --cpus= --cpuset-cpus= --cpu-period= --cpu-quota= --pids-limit=
flags --health-cmd= --health-interval= --health-retries= --health-timeout= --health-start-period= --log-driver= --log-opt=
flags --stop-signal= --stop-timeout= --storage-opt= --volumes-from= --volume-driver= --cap-add= --cap-drop= --security-opt=
flags --device= --pid= --ipc= --uts= --userns= --cgroupns= --cgroup-parent= -v,--volume=<mount> --mount=<arg>
flags --label-file=<read> --cidfile=<write>
operands <value> <elsewhere>
when --device|--use-api-socket: also machine "gives the container access to this machine"
when --pid|--ipc|--uts|--userns|--cgroupns=host: also machine "shares this machine's namespaces"
when --cap-add=all|*sys_admin|*sys_module|*sys_rawio|*dac_read_search: also machine "raises the container's privileges"
use @mounts
example docker run -v /:/host alpine chroot /host => full_access: machine
example docker run --rm -e PGDATA=/data -p 5432:5432 -v pgdata:/var/lib/postgresql/data postgres:17 => trust: network
example docker run --rm -v "$PWD":/app -w /app node:22 cat /etc/os-release => trust: network
example docker run --rm -v ~/other:/data alpine ls /data => full_access
example docker run --mount type=bind,source=/etc,target=/host alpine ls => full_access
example docker run -v ~/.ssh:/root/.ssh alpine ls => never: secret
example docker run --env-file .env app => never: secret
example docker run --privileged alpine sh => full_access: machine
example docker run --pid=host alpine ps => full_access: machine

[docker exec]
does network
style stop
use @process
operands <value> <elsewhere>
example docker exec web sh -c 'ls -la /home/app' => trust: network
example docker exec -it db psql -U postgres -c 'DROP TABLE users' => never: destroy
example docker exec web rm -rf /var/lib/data => never: destroy

[docker cp]
does network
style remote-paths
flags -a,--archive -L,--follow-link -q,--quiet --all --index=
operands <copy-tree> <to>
example docker cp web:/var/log/app.log /tmp/app.log => trust
example docker cp web:/etc/passwd ~/other/passwd => full_access
example docker cp .env web:/app => never: secret

[docker build]
does network
flags -t,--tag= -f,--file=<arg> --build-arg= --target= --platform= --label= --network= --progress= --builder= --add-host=
flags --no-cache --no-cache-filter= --pull --push --load --check --rm --force-rm -q,--quiet --provenance= --sbom= --allow=
flags --cache-from= --cache-to=<arg> --build-context=<arg> --secret=<arg> --ssh=<arg> -o,--output=<arg> --iidfile=<write>
flags --metadata-file=<write>
operands <source>
when $1=*://*|git@*: operands <url>
when $1=-: operands <value>
example docker build -t app:dev -f Dockerfile . => trust: network
example docker build ~/other => full_access
example docker build --secret id=env,src=.env . => never: secret

[docker start|stop|restart|kill|pause|unpause|rename|update|attach|tag|commit|pull|logout]
does network
flags -t,--time,--timeout= -s,--signal= -a -i -q,--quiet --platform=
operands <value>...
example docker stop web => trust: network

[docker push]
does network "publishes the image"
flags -a,--all-tags -q,--quiet --platform=
operands <value>

[docker login]
does network
flags -u,--username= -p,--password= --password-stdin
operands <host>

[docker save|export]
does fetch
flags -o,--output=<write> --platform=
operands <value>...
example docker save -o ~/other/app.tar app => full_access: write ~/other/app.tar

[docker load|import]
does network
flags -i,--input=<read> -q,--quiet
operands <arg>...

[docker rm]
does network, destroy "deletes containers and the files in them"
flags -f,--force -v,--volumes -l,--link
operands <value>...
example docker rm -f web => never: destroy
example docker rm --help => read_only

[docker rmi]
does network, destroy "deletes images"
flags -f,--force --no-prune
operands <value>...

[docker container run|create]
use docker run

[docker container exec]
use docker exec

[docker container cp]
use docker cp

[docker container rm,remove]
use docker rm

[docker container logs]
use @logs

[docker service logs]
use @logs
does fetch

[docker container|image export|save]
use docker save

[docker image|builder|buildx build,b]
use docker build
example docker buildx build --platform linux/arm64 --push -t example.com/app . => trust: network

[docker buildx]
does run
globals --builder=

[docker buildx bake]
does network
flags -f,--file=<read> --set= --push --load --print --no-cache --progress=
operands <arg>...

[docker builder|buildx prune|rm]
does network
flags -a,--all -f,--force --filter= --keep-storage=
warn "discards the build cache"
operands <arg>...

[docker network rm,remove|prune]
does network
flags -f,--force --filter=
operands <arg>...

[docker context rm,remove]
does run
operands <arg>...

[docker volume rm,remove|prune]
does network, destroy "deletes volumes and their data"
flags -a,--all -f,--force --filter=
operands <value>...

[docker system|container|image prune]
does network, destroy "deletes unused containers, images or volumes"
flags -a,--all -f,--force --volumes --filter=
operands <arg>...
example docker system prune -af --volumes => never: destroy

[docker image|service|stack|secret|config|node|plugin rm,remove,rmi,down]
does network, destroy "deletes the objects and their data"
flags -f,--force
operands <arg>...

[docker swarm leave]
does network, destroy "leaves the swarm and discards its state"
operands <arg>...

[docker swarm join-token|unlock-key]
does fetch, secret "prints the swarm's credentials"
operands <arg>...

[docker plugin install|enable|upgrade]
does machine "changes the daemon's plugins"
operands <arg>...

[docker container|image|volume|network|system|context ls,list|ps|df|info|stats|port|show]
use @list

[docker container inspect]
use docker inspect

[docker network inspect]
use @list

[docker container|image|volume|network|system|context|buildx|service|stack|node ls,list|ps|inspect|df|du|info|history|stats|top]
use @show

[docker container|image|volume|network|service|stack|secret|config|manifest *]
does network
operands <arg>...

[@compose]
globals -f,--file=<read> -p,--project-name= --profile= --env-file=<read> --project-directory=<dir> --ansi= --progress=
globals --parallel= --compatibility --all-resources --dry-run
when --file=*://*|*@*:*|*.git|*.git#*: also fetch "downloads the project", unknown "the project is not on this machine"
means picks-folder -f=*.y*ml --file=*.y*ml -p=* --project-name=* --profile=* --env-file=*
means cosmetic --ansi=* --progress=* --parallel=* --verbose --debug --log-level=*

[docker compose]
does run
means twin docker-compose
use @compose

[docker compose version]
does query
flags --short

[docker compose top|events|wait]
does fetch
flags -a,--all -q,--quiet --services --format= --filter= --status= --no-trunc --no-stream --json
operands <value>...

[docker compose ps|ls|images|port|stats|volumes]
use docker compose top
when !--no-trunc: does service

[docker compose logs]
use @logs
example docker compose -f compose.yaml logs -f api => read_only

[docker compose config,convert]
does fetch
flags -q,--quiet --services --volumes --networks --profiles --images --no-interpolate --no-env-resolution --format=
flags -o,--output=<write>
operands <value>...
when !-q|--services|--volumes|--networks|--profiles|--images: also secret "prints the values from env files"
when -q|--services|--volumes|--networks|--profiles !--images: does service
example docker compose config --quiet => read_only
example docker compose -f https://example.com/compose.yaml config --services => trust: fetch
example docker compose config => never: secret

[docker compose up|create]
does network
flags -d,--detach --build --no-build --no-deps --force-recreate --no-recreate --no-start --remove-orphans --wait
flags --wait-timeout= --pull= --quiet-pull --scale= -t,--timeout= --abort-on-container-exit --exit-code-from= --attach=
flags --no-color -w,--watch -y,--yes -V,--renew-anon-volumes
operands <value>...
when -V !--dry-run: also destroy "discards anonymous volumes"
when -y !--dry-run: also destroy "agrees to recreate a volume whose settings have changed"
example docker compose up -dy => never: destroy
example docker compose --profile dev up -d --build => trust: network

[docker compose down]
does network
flags -v,--volumes,--volume --remove-orphans --rmi= -t,--timeout=
operands <value>...
when -v !--dry-run: also destroy "deletes volumes and their data"
example docker compose down --remove-orphans => trust: network
example docker compose -p app down -v => never: destroy
example docker compose --dry-run down -v => trust

[docker compose rm]
does network, destroy "deletes containers and the files in them"
flags -f,--force -s,--stop -v,--volumes
operands <arg>...

[docker compose build|pull|push|start|stop|restart|kill|pause|unpause|watch|scale|attach]
does network
flags --no-cache --pull --push -q,--quiet --build-arg= --no-deps -t,--timeout= -s,--signal=
operands <value>...

[docker compose exec|run]
does network
style stop
use @process
flags -T,--no-TTY,--no-tty --index= --rm --build --no-deps -P,--service-ports --use-aliases --remove-orphans --quiet-pull
flags -q,--quiet --name= --entrypoint= -p,--publish= -l,--label= --pull= --cap-add= --cap-drop= -v,--volume=<mount>
flags --mount=<arg> --env-from-file=<read>
use @mounts
operands <value> <elsewhere>
when --cap-add=all|*sys_admin|*sys_module: also machine "raises the container's privileges"
example docker compose run --rm api pytest -v => trust: network
example docker compose exec -T db psql -c 'TRUNCATE users' => never: destroy
example docker compose exec web bin/rails db:drop => never: destroy

[docker compose cp]
use docker cp
