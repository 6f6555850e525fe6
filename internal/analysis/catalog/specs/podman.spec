reach runner run
reach far
reach far run

[podman]
use docker
globals --connection= --url=<host> --identity=<read> --root=<mkdir> --runroot=<mkdir> --storage-driver= --cgroup-manager=
globals --remote
when --connection|--remote|--identity: also fetch "may ask another machine"
example podman ps -a => read_only
example podman --remote ps => trust: fetch
example podman run --privileged alpine sh => full_access: machine
example podman volume prune -f => never: destroy

[podman system reset]
does network, destroy "deletes all containers, images and volumes"
operands <arg>...
example podman system reset => never: destroy

[podman machine rm|reset]
does run, destroy "deletes the virtual machine and its data"
operands <arg>...

[podman pod rm|prune]
does network, destroy "deletes pods and their containers"
operands <arg>...

[podman kube down]
does network, destroy "deletes pods and their containers"
operands <arg>...

[podman secret inspect]
does fetch
flags --showsecret
operands <arg>...
when --showsecret: also secret "prints the secret"

[podman unshare]
does run
style stop
operands <command>

[podman help]
use docker help

[podman inspect]
use docker inspect

[podman top|history|events|search|wait]
use docker top

[podman ps|images|info|version|stats|port|diff]
use docker ps

[podman logs]
use docker logs

[podman run|create]
use docker run

[podman exec]
use docker exec

[podman cp]
use docker cp

[podman build]
use docker build

[podman start|stop|restart|kill|pause|unpause|rename|update|attach|tag|commit|pull|logout]
use docker start

[podman push]
use docker push

[podman login]
use docker login

[podman save|export]
use docker save

[podman load|import]
use docker load

[podman rm]
use docker rm

[podman rmi]
use docker rmi

[podman container run|create]
use docker container run

[podman container exec]
use docker container exec

[podman container cp]
use docker container cp

[podman container rm,remove]
use docker container rm

[podman container logs]
use docker container logs

[podman container|image export|save]
use docker container export

[podman image|builder|buildx build,b]
use docker image build

[podman buildx]
use docker buildx

[podman buildx bake]
use docker buildx bake

[podman builder|buildx prune|rm]
use docker builder prune

[podman network rm,remove|prune]
use docker network rm

[podman context rm,remove]
use docker context rm

[podman volume rm,remove|prune]
use docker volume rm

[podman system|container|image prune]
use docker system prune

[podman image|service|stack|secret|config|node|plugin rm,remove,rmi,down]
use docker image rm

[podman swarm leave]
use docker swarm leave

[podman swarm join-token|unlock-key]
use docker swarm join-token

[podman plugin install|enable|upgrade]
use docker plugin install

[podman container|image|volume|network|system|context|pod ls,list|ps|df|info|stats|port|show]
use docker container ls

[podman container inspect]
use docker inspect

[podman network inspect]
use docker network inspect

[podman container|image|volume|network|system|context|buildx|service|stack|node ls,list|ps|inspect|df|du|info|history|stats|top]
use docker top

[podman container|image|volume|network|service|stack|secret|config|manifest *]
use docker container start

[podman compose]
use docker compose

[podman compose version]
use docker compose version

[podman compose top|events|wait]
use docker compose top

[podman compose ps|ls|images|port|stats|volumes]
use docker compose ps

[podman compose logs]
use docker compose logs

[podman compose config,convert]
use docker compose config

[podman compose up|create]
use docker compose up

[podman compose down]
use docker compose down

[podman compose rm]
use docker compose rm

[podman compose build|pull|push|start|stop|restart|kill|pause|unpause|watch|scale|attach]
use docker compose build

[podman compose exec|run]
use docker compose exec

[podman compose cp]
use docker compose cp
