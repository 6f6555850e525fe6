package paths

import (
	"path"
	"slices"
	"sync"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Root is a directory and what it means for the paths below it.
type Root struct {
	Path     string
	Zone     effect.Zone
	ReadOnly bool
	// Builtin marks a root that nobody has asked for. It does not open a home that lies below it, and if it is
	// Readable, it takes nothing away from a root above it.
	Builtin bool
}

var (
	tempDirs = []string{"/tmp", "/private/tmp", "/var/tmp", "/private/var/tmp"}

	// installed lists the read roots outside home: software, and facts about the machine.
	installed = []string{
		"/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store", "/snap",
		"/opt/homebrew", "/opt/local", "/opt/hostedtoolcache", "/home/linuxbrew/.linuxbrew",
		"/System/Library", "/Library/Developer", "/Library/Frameworks", "/Library/Java", "/Applications",
		"/etc/os-release", "/proc/cpuinfo", "/proc/meminfo", "/proc/loadavg", "/proc/version", "/proc/uptime",
	}
	// toolchains lists those below home: software, and dependencies' sources.
	toolchains = []string{
		"go/pkg/mod", "go/bin", "sdk", ".cargo/registry", ".cargo/git", ".cargo/bin", ".rustup",
		".m2/repository", ".gradle/caches", ".ivy2/cache", ".sdkman/candidates",
		".nuget/packages", ".dotnet/sdk", ".dotnet/shared", ".dotnet/packs", ".dotnet/tools",
		".nvm/versions", ".volta", ".npm/_npx", ".npm-global", ".bun/bin", ".bun/install", ".deno/bin",
		".local/share/pnpm", "Library/pnpm", ".pyenv", ".cache/uv", ".local/share/uv/python", ".local/share/uv/tools",
		".local/pipx", ".local/bin", ".local/lib", ".rbenv", ".gem/ruby", ".pub-cache/hosted", ".hex/packages",
		".asdf/installs", ".asdf/shims", ".local/share/mise/installs", ".local/share/mise/shims", ".nix-profile",
		".docker/bin", ".agents/skills", ".cargo/env", ".nvm/nvm.sh", ".nvm/alias",
	}
	// programFolders lists where Windows keeps programs, at any depth, and programFoldersInHome those below home.
	programFolders = []string{
		"/c/Windows/System32", "/c/Windows/SysWOW64", "/c/Windows/Microsoft.NET", "/c/Program Files",
		"/c/Program Files (x86)", "/c/ProgramData/chocolatey/bin", "/c/ProgramData/chocolatey/lib", "/mingw64",
	}
	programFoldersInHome = []string{
		"AppData/Local/Programs", "AppData/Local/Microsoft/WindowsApps", "AppData/Local/Microsoft/WinGet/Links",
		"AppData/Local/Microsoft/WinGet/Packages", "AppData/Local/pnpm", "AppData/Local/nvm", "AppData/Local/Volta",
		"AppData/Roaming/npm", "AppData/Roaming/nvm", "AppData/Roaming/Python", "AppData/Roaming/uv/python",
		"AppData/Roaming/uv/tools", "scoop/apps", "scoop/shims",
	}
	installedInHome = sync.OnceValue(func() []string {
		return slices.Concat(toolchains, agents.Column(func(a *agents.Agent) []string { return a.Skills }))
	})
)

// sessionRoots returns all the roots but those of installed software, which few calls need.
func (s *Site) sessionRoots(view *View, added []Root) []Root {
	roots := make([]Root, 0, 8+len(added))
	for _, tree := range s.Worktrees {
		roots = append(roots, Root{Path: tree, Zone: effect.Writable})
	}
	for _, temp := range append([]string{s.Temp}, tempDirs...) {
		isForeign := s.Machine.Windows && (temp != s.Temp || temp == volume(temp))
		if temp != "/" && temp != s.Home && !isForeign {
			roots = append(roots, Root{Path: temp, Zone: effect.Scratch, Builtin: true})
		}
	}
	for _, variable := range []string{"GOMODCACHE", "GOROOT"} {
		if dir := s.Machine.Clean(s.Machine.Getenv(variable)); path.IsAbs(dir) && !Within(s.Home, dir) {
			roots = append(roots, Root{Path: dir, Zone: effect.Readable, Builtin: true})
		}
	}
	for _, root := range added {
		root.Path = view.Real(root.Path)
		roots = append(roots, root)
	}
	return roots
}

// Roots lists all that Locate goes by.
func (s *Site) Roots() []Root {
	roots := slices.Clone(s.roots)
	for _, dir := range slices.Concat(installed, s.programFolders()) {
		roots = append(roots, Root{Path: dir, Zone: effect.Readable, Builtin: true})
	}
	if s.Home == "/" {
		return roots
	}
	for _, dir := range installedInHome() {
		roots = append(roots, Root{Path: Join(s.Home, dir), Zone: effect.Readable, Builtin: true})
	}
	return roots
}

// Locate returns what the roots say of a real path. The deepest root decides, and Path is its own.
func (s *Site) Locate(real string) Root {
	place := s.deepestRoot(real)
	if place.Zone == effect.Outside && (s.isInstalled(real) || s.InProgramFolder(real)) {
		place.Zone = effect.Readable
	}
	return place
}

// InProgramFolder reports whether a path lies where Windows keeps installed programs.
func (s *Site) InProgramFolder(name string) bool {
	return slices.ContainsFunc(s.programFolders(), func(dir string) bool { return Folded.Within(name, dir) })
}

func (s *Site) programFolders() []string {
	if !s.Machine.Windows {
		return nil
	}
	dirs := slices.Clone(programFolders)
	for _, dir := range programFoldersInHome {
		dirs = append(dirs, Join(s.Home, dir))
	}
	return dirs
}

func (s *Site) isInstalled(real string) bool {
	dirs, within := installed, s.Machine.Case.Within
	if s.Home != "/" && within(real, s.Home) {
		dirs, real = installedInHome(), Below(real, s.Home)
	}
	return slices.ContainsFunc(dirs, func(dir string) bool { return within(real, dir) })
}

func (s *Site) deepestRoot(real string) Root {
	place, readable := Root{Zone: effect.Outside}, false
	inHome := s.Machine.Case.Within(real, s.Home)
	for i := range s.roots {
		root := &s.roots[i]
		rule := s.Machine.Case
		if root.ReadOnly {
			rule = Folded
		}
		aboveHome := root.Builtin && inHome && len(root.Path) < len(s.Home)
		if aboveHome || !rule.Within(real, root.Path) {
			continue
		}
		readable = readable || root.Zone != effect.Outside
		deeper := len(root.Path) > len(place.Path) || len(root.Path) == len(place.Path) && root.ReadOnly
		if deeper && (!root.Builtin || root.Zone == effect.Scratch) {
			place = *root
		}
	}
	if readable && place.Zone == effect.Outside {
		place.Zone = effect.Readable
	}
	return place
}
