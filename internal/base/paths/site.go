package paths

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
)

// Site is the fixed setting in which calls are judged. Its paths are resolved once, and it never changes.
type Site struct {
	Home      string
	Dir       string   // where the session started
	Worktrees []string // the workspace, then its repository's other worktrees; none if Dir is home or above it
	Temp      string
	// OpenPath holds the entries of $PATH in which a call could plant a program.
	OpenPath []string

	roots  []Root
	own    []string // toolgate's files
	tokens []string // where a team member's token and a server's keys are kept
}

// Root is a directory and what it means for the paths below it.
type Root struct {
	Path     string
	Zone     effect.Zone
	ReadOnly bool
	builtin  bool
}

// installed lists the read roots: software, dependencies' sources and the agents' skills.
const installed = `/usr /bin /sbin /lib /lib64 /nix/store /snap /opt/homebrew /opt/local /opt/hostedtoolcache /home/linuxbrew/.linuxbrew
	/System/Library /Library/Developer /Library/Frameworks /Library/Java /Applications
	/etc/os-release /proc/cpuinfo /proc/meminfo /proc/loadavg /proc/version /proc/uptime
	~/go/pkg/mod ~/go/bin ~/sdk ~/.cargo/registry ~/.cargo/git ~/.cargo/bin ~/.rustup ~/.m2/repository ~/.gradle/caches ~/.ivy2/cache
	~/.sdkman/candidates ~/.nuget/packages ~/.dotnet/sdk ~/.dotnet/shared ~/.dotnet/packs ~/.dotnet/tools ~/.nvm/versions ~/.volta
	~/.npm/_npx ~/.npm-global ~/.bun/bin ~/.bun/install ~/.deno/bin ~/.local/share/pnpm ~/Library/pnpm ~/.pyenv ~/.cache/uv
	~/.local/share/uv/python ~/.local/share/uv/tools ~/.local/pipx ~/.local/bin ~/.local/lib ~/.rbenv ~/.gem/ruby ~/.pub-cache/hosted
	~/.hex/packages ~/.asdf/installs ~/.asdf/shims ~/.local/share/mise/installs ~/.local/share/mise/shims ~/.nix-profile ~/.docker/bin
	~/.claude/skills ~/.claude/plugins ~/.claude/commands ~/.claude/agents ~/.agents/skills ~/.codex/skills ~/.codex/plugins
	~/.gemini/skills ~/.gemini/extensions ~/.copilot/skills ~/.cursor/skills ~/.config/opencode/skills`

// NewSite resolves a session's directories. Added roots and the further files to guard as toolgate's own must be absolute.
func NewSite(dir string, otherWorktrees []string, added []Root, own []string) *Site {
	s := &Site{Home: Home(), Dir: Real(dir), Temp: Real(os.TempDir()), roots: make([]Root, 0, 8)}
	for _, tree := range append([]string{s.Dir}, otherWorktrees...) {
		if !Within(s.Home, tree) && !Within(s.Home, s.Dir) && !slices.Contains(s.Worktrees, tree) {
			s.Worktrees = append(s.Worktrees, tree)
			s.roots = append(s.roots, Root{Path: tree, Zone: effect.Writable})
		}
	}
	for _, temp := range []string{s.Temp, "/tmp", "/private/tmp", "/var/tmp", "/private/var/tmp"} {
		if temp != "/" && temp != s.Home {
			s.roots = append(s.roots, Root{Path: temp, Zone: effect.Scratch, builtin: true})
		}
	}
	for _, variable := range []string{"GOMODCACHE", "GOROOT"} {
		if dir := path.Clean(os.Getenv(variable)); path.IsAbs(dir) && !Within(s.Home, dir) {
			s.roots = append(s.roots, Root{Path: dir, Zone: effect.Readable, builtin: true})
		}
	}
	for _, root := range added {
		root.Path = Real(root.Path)
		s.roots = append(s.roots, root)
	}
	for _, name := range append([]string{StateDir(), ConfigDir(), SystemDir}, own...) {
		s.own = append(s.own, name, Real(name))
	}
	s.tokens = []string{s.own[0] + "/team", s.own[1] + "/team"}
	s.own = slices.Compact(s.own)
	for _, entry := range filepath.SplitList(os.Getenv("PATH")) {
		if place := s.locateAdded(path.Clean(entry)); !path.IsAbs(entry) || place.Zone == effect.Writable || place.Zone == effect.Scratch {
			s.OpenPath = append(s.OpenPath, entry)
		}
	}
	return s
}

// Real resolves a path of the host's own, relative to the process. One that cannot be resolved is only cleaned.
func Real(name string) string {
	if !path.IsAbs(name) {
		cwd, _ := os.Getwd()
		name = Join(cwd, name)
	}
	real, _ := Resolve(name)
	return cmp.Or(real, path.Clean(name))
}

// Home returns the user's resolved home directory, or the root if there is none.
func Home() string {
	home, _ := os.UserHomeDir()
	return Real(cmp.Or(home, "/"))
}

// SystemDir holds the settings that an administrator imposes.
const SystemDir = "/etc/toolgate"

// ConfigDir holds the user's policy and specs.
func ConfigDir() string { return xdg("XDG_CONFIG_HOME", ".config") }

// StateDir holds grants, trust and the log.
func StateDir() string { return xdg("XDG_STATE_HOME", ".local/state") }

func xdg(variable, fallback string) string {
	if dir := os.Getenv(variable); path.IsAbs(dir) {
		return path.Join(dir, "toolgate")
	}
	home, _ := os.UserHomeDir()
	return path.Join("/", home, fallback, "toolgate")
}

// Expand replaces a leading ~ by the home directory.
func (s *Site) Expand(name string) string {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return s.Home + name[1:]
	}
	return name
}

// Short spells a path for a person: relative to the workspace, or to home.
func (s *Site) Short(name string) string {
	switch {
	case len(s.Worktrees) > 0 && Within(name, s.Dir):
		return cmp.Or(Below(name, s.Dir), ".")
	case s.Home != "/" && Within(name, s.Home):
		return "~" + name[len(s.Home):]
	}
	return name
}

// Locate returns what the roots say of a real path. The deepest root decides, and Path is its own.
func (s *Site) Locate(real string) Root {
	place := s.locateAdded(real)
	if place.Zone == effect.Outside && s.isInstalled(real) {
		place.Zone = effect.Readable
	}
	return place
}

func (s *Site) isInstalled(real string) bool {
	if Within(real, s.Home) && s.Home != "/" {
		real = "~" + real[len(s.Home):]
	}
	for root := range strings.FieldsSeq(installed) {
		if Within(real, root) {
			return true
		}
	}
	return false
}

func (s *Site) locateAdded(real string) Root {
	place, readable, inHome := Root{Zone: effect.Outside}, false, Within(real, s.Home)
	for i := range s.roots {
		root := &s.roots[i]
		if !Within(real, root.Path) && (!root.ReadOnly || !withinFold(real, root.Path)) {
			continue
		}
		if root.builtin && inHome && len(root.Path) < len(s.Home) {
			continue // a home under /tmp or /usr is not opened by them
		}
		readable = readable || root.Zone != effect.Outside
		deeper := len(root.Path) > len(place.Path) || len(root.Path) == len(place.Path) && root.ReadOnly
		if deeper && (!root.builtin || root.Zone == effect.Scratch) {
			place = *root
		}
	}
	if readable && place.Zone == effect.Outside {
		place.Zone = effect.Readable
	}
	return place
}

// Worktree returns the deepest worktree that holds a path, or "".
func (s *Site) Worktree(name string) (found string) {
	for _, tree := range s.Worktrees {
		if len(tree) > len(found) && Within(name, tree) {
			found = tree
		}
	}
	return found
}
