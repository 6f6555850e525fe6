package policy

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// reachesAnything lists further commands whose later words may name any program, script or destination.
const reachesAnything = "scp,rsync,sftp,ftp,ncat,socat,telnet,http,https,xh,psql,mysql,mongosh,redis-cli,sqlite3,aws,gcloud,az,terraform,helm,podman," +
	"uv,pip,pip3,pipx,cargo,go,mise,open,xdg-open,tmux,screen,watch,timeout,nohup,chmod,chown,systemctl,launchctl,claude,codex,gemini,opencode," +
	"python* -c,python* -m,node -e,node -p,node --eval,*sh -c,*sh -lc,perl -e,ruby -e,php -r,osascript -e,deno eval,deno run,npx -y,npx --yes," +
	"claude plugin,claude mcp,codex mcp,gemini extensions,gh extension,gh alias,gh api,git -c,git -C,git config,git submodule,docker compose,docker container,docker run,podman run,kubectl run,uv run,uv tool,uv tool run," +
	"docker compose run,docker-compose,docker-compose run,pipx run,poetry run,bun x,mise x,* exec,* * exec,* dlx,* proxy,* eval,* shell"

// personal lists the directories in home that hold many projects, private papers or credentials.
const personal = "code desktop dev documents downloads git github go go/src library library/* movies music pictures projects repos repositories sites " +
	"source source/repos src work workspace workspaces .aws .azure .cache .claude .claude/projects .codex .codex/sessions .config .copilot .cursor " +
	".docker .gemini .gemini/tmp .gnupg .kube .local .local/share .local/state .mozilla .ssh"

// TooWide says why the rule would be dangerous as an allow rule, or returns "".
func (r *Rule) TooWide() string {
	switch {
	case r.anyTool():
		return "it allows every tool"
	case r.kind == commandRule:
		return r.command.tooWide()
	case r.kind == hostRule && strings.Contains(r.value, "*") && !strings.Contains(strings.Trim(r.value, "*."), "."):
		return "it allows fetching from nearly any host, and a URL can carry data away"
	case r.kind == toolRule && r.param == "" && strings.HasPrefix(r.tool, "mcp") && strings.Trim(r.tool[len("mcp"):], "_*") == "":
		return "it allows the tools of every MCP server"
	case r.kind == toolRule && r.param == "" && (r.matchesTool("bash") || r.matchesTool("run_shell_command")):
		return "it allows every command"
	case r.path == nil || r.path.exact && path.Ext(r.path.glob) != "" && !strings.HasPrefix(path.Base(r.path.glob), "."):
		return ""
	}
	dir := r.path.glob
	if wild := strings.IndexAny(dir, "*?[{"); wild >= 0 {
		dir = dir[:max(0, strings.LastIndexByte(dir[:wild], '/'))]
	}
	if WideDirectory([...]string{fromLayer: "./", fromHome: "~/", fromRoot: "/"}[r.path.from] + dir) {
		return "it opens far more than one project's files"
	}
	return ""
}

func (p *commandPattern) tooWide() string {
	words := slices.Clone(p.words)
	last := words[len(words)-1]
	if !strings.HasSuffix(last, "*") && !slices.Contains(words, "*") {
		return ""
	}
	words = slices.DeleteFunc(words[:min(len(words), p.fixed+1)], func(w string) bool { return w == "*" })
	if len(words) == 0 || p.fixed == 0 && !strings.Contains(words[0], "/") && len(strings.Trim(words[0], "*")) < 2 {
		return "it allows every command"
	}
	words[0] = path.Base(words[0])
	words[len(words)-1] = strings.TrimRight(words[len(words)-1], "*")
	isScript := strings.Trim(path.Ext(words[0]), ".0123456789") != ""
	for end := len(words); end > 0; end-- {
		job := words[:end]
		if end == 1 && !isScript && word.MatchAny(strings.Fields(canDoAnything), job[0]) || isListed(job) {
			return strings.Join(job, " ") + " can do nearly anything, depending on the words that follow"
		}
		if !isFlag(job[end-1]) || strings.HasPrefix(job[end-1], "--") {
			break // only short flags leave a job as wide as it was
		}
	}
	return ""
}

func isListed(job []string) bool {
	for entry := range strings.SplitSeq(reachesAnything, ",") {
		if slices.EqualFunc(strings.Fields(entry), job, word.Match) {
			return true
		}
	}
	return false
}

// WideDirectory reports whether a directory, spelled as in a policy file, holds far more than one project.
func WideDirectory(dir string) bool {
	home := paths.Local.Home()
	if dir == "~" || strings.HasPrefix(dir, "~/") {
		dir = home + dir[1:]
	}
	dir = path.Clean(dir)
	switch {
	case !path.IsAbs(dir):
		return strings.Trim(dir, "./") == "" && dir != "."
	case paths.Within(home, dir):
		return true
	case paths.Within(dir, home):
		below := strings.ToLower(paths.Below(dir, home))
		return slices.ContainsFunc(strings.Fields(personal), func(pattern string) bool {
			matches, _ := path.Match(pattern, below)
			return matches
		})
	}
	top := strings.Count(dir, "/") == 1 && dir != "/tmp"
	return top || slices.Contains([]string{"/home", "/Users", "/Volumes", "/private", "/mnt"}, path.Dir(dir)) && dir != "/private/tmp"
}
