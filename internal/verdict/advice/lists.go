package advice

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// SHIM: the catalog takes over these lists.

func doesAnything(job []string) bool {
	isScript := strings.Trim(path.Ext(job[0]), ".0123456789") != ""
	return len(job) == 1 && !isScript && word.MatchAny(strings.Fields(canDoAnything), job[0]) || isListed(job)
}

// runsAnything reports whether a rule would be too wide to offer if it ended with these words.
func runsAnything(stem []string) bool {
	last := path.Base(stem[len(stem)-1])
	return word.MatchAny(strings.Fields(launchers), last) || len(stem) == 1 && word.MatchAny(strings.Fields(canDoAnything), last) ||
		len(stem) > 1 && last == "run" && slices.Contains(strings.Fields(runAnyProgram), path.Base(stem[0]))
}

const (
	// launchers are too wide wherever they stand, as in "uv run python".
	launchers = "sh bash zsh dash ksh fish pwsh python* pypy* ipython node deno bun ruby irb perl php lua java osascript Rscript tsx ts-node " +
		"rm sudo doas su xargs eval exec dlx npx bunx uvx npm pnpm yarn git docker kubectl --"
	// canDoAnything lists the programs for which a rule without a further word would be too wide to offer.
	canDoAnything = launchers + " *sh env source . nc curl wget find *awk sed gh make just kill *kill killall dd go cargo swift clojure iex elixir julia R " +
		"gdb lldb strace vi vim nvim emacs aws az gcloud claude codex gemini copilot cursor-agent opencode"
	runAnyProgram = "docker docker-compose podman kubectl go deno bun uv pipx poetry pipenv pdm conda npm pnpm yarn nix opencode"
)

// reachesAnything lists further commands whose later words may name any program, script or destination.
const reachesAnything = "scp,rsync,sftp,ftp,ncat,socat,telnet,http,https,xh,psql,mysql,mongosh,redis-cli,sqlite3,aws,gcloud,az,terraform,helm,podman," +
	"uv,pip,pip3,pipx,cargo,go,mise,open,xdg-open,tmux,screen,watch,timeout,nohup,chmod,chown,systemctl,launchctl,claude,codex,gemini,opencode," +
	"python* -c,python* -m,node -e,node -p,node --eval,*sh -c,*sh -lc,perl -e,ruby -e,php -r,osascript -e,deno eval,deno run,npx -y,npx --yes," +
	"claude plugin,claude mcp,codex mcp,gemini extensions,gh extension,gh alias,gh api,git -c,git -C,git config,git submodule,docker compose,docker container,docker run,podman run,kubectl run,uv run,uv tool,uv tool run," +
	"docker compose run,docker-compose,docker-compose run,pipx run,poetry run,bun x,mise x,* exec,* * exec,* dlx,* proxy,* eval,* shell"

func isListed(job []string) bool {
	for entry := range strings.SplitSeq(reachesAnything, ",") {
		if slices.EqualFunc(strings.Fields(entry), job, word.Match) {
			return true
		}
	}
	return false
}
