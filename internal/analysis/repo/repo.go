// Package repo reads what toolgate needs to know of a project, straight from its files: it never runs git.
package repo

import (
	"bytes"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxFile = 8 << 20

// Repo is a git checkout.
type Repo struct {
	Root      string
	GitDir    string
	CommonDir string // shared by all its worktrees

	machine *paths.Machine
	tracked []string // sorted; nil until read
}

// Find returns the checkout that holds a real directory, or nil.
func Find(m *paths.Machine, dir string) *Repo {
	for ; ; dir = path.Dir(dir) {
		if repo := At(m, dir); repo != nil || len(dir) <= 1 {
			return repo
		}
	}
}

// At returns the checkout whose root is dir, or nil.
func At(m *paths.Machine, dir string) *Repo {
	gitDir := paths.Join(dir, ".git")
	info, err := m.Stat(gitDir)
	if err != nil {
		return nil
	}
	repo := &Repo{Root: dir, GitDir: gitDir, CommonDir: gitDir, machine: m}
	if !info.IsDir() {
		repo.GitDir = repo.pointer(gitDir, "gitdir:")
		repo.CommonDir = repo.pointer(repo.GitDir+"/commondir", "")
		if repo.CommonDir == "" {
			repo.CommonDir = repo.GitDir
		}
	}
	return repo
}

// pointer reads one of git's files that hold a path.
func (r *Repo) pointer(file, prefix string) string {
	target, ok := strings.CutPrefix(read(r.machine, file), prefix)
	target = strings.TrimSpace(target)
	if !ok || target == "" {
		return ""
	}
	return r.machine.Real(paths.Join(path.Dir(file), target))
}

// read returns a file's text, or none if it cannot be read.
func read(fsys paths.FS, file string) string {
	text, _ := fsys.ReadFile(file, maxFile)
	return string(bytes.TrimPrefix(text, []byte("\ufeff")))
}

// Workspace returns the git root above a directory of this machine, or else the directory.
// Home and its ancestors are no such root.
func Workspace(dir string) string {
	dir = paths.Local.Real(dir)
	if repo := Find(paths.Local, dir); repo != nil && !paths.Within(paths.Local.Home(), repo.Root) {
		return repo.Root
	}
	return dir
}

// Worktrees lists the roots of all the repository's checkouts that point back at it.
func (r *Repo) Worktrees() []string {
	var roots []string
	if r.GitDir != r.CommonDir && r.pointer(r.GitDir+"/gitdir", "") != r.Root+"/.git" {
		return nil // a .git file that the repository does not acknowledge
	}
	if path.Base(r.CommonDir) == ".git" {
		roots = append(roots, path.Dir(r.CommonDir))
	}
	entries, _ := r.machine.ReadDir(r.CommonDir + "/worktrees")
	for _, entry := range entries {
		private := r.CommonDir + "/worktrees/" + entry.Name()
		if link := r.pointer(private+"/gitdir", ""); link != "" && r.pointer(link, "gitdir:") == private {
			roots = append(roots, path.Dir(link))
		}
	}
	return roots
}

// Remote is a configured remote.
type Remote struct {
	Name, Host string
	Path       string // owner/name, in lower case
}

// Remotes lists the remotes in the repository's own configuration.
func (r *Repo) Remotes() []Remote {
	var remotes []Remote
	var name string
	for line := range strings.Lines(read(r.machine, r.CommonDir+"/config")) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") {
			name = ""
			if strings.HasPrefix(line, `[remote "`) {
				name, _, _ = strings.Cut(line[len(`[remote "`):], `"`)
			}
			continue
		}
		key, value, _ := strings.Cut(line, "=")
		if name != "" && strings.EqualFold(strings.TrimSpace(key), "url") {
			remote, _ := ParseURL(strings.Trim(value, "\" \t"))
			remote.Name = name
			remotes = append(remotes, remote)
		}
	}
	return remotes
}

// NamesPrograms reports whether the repository's settings could make a read-only git command start a program.
func (r *Repo) NamesPrograms() bool {
	config := strings.ToLower(read(r.machine, r.CommonDir+"/config") + read(r.machine, r.GitDir+"/config.worktree"))
	keys := []string{"fsmonitor", "pager", "textconv", "external", "command", "[filter", "[include", "[gpg"}
	return slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(config, key) })
}

// ParseURL reads a URL or the scp form USER@HOST:PATH. It fails for a local path.
func ParseURL(text string) (Remote, bool) {
	if !strings.Contains(text, "://") {
		host, rest, ok := strings.Cut(text, ":")
		if !ok || strings.Contains(host, "/") {
			return Remote{}, false
		}
		text = "ssh://" + host + "/" + rest
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" {
		return Remote{}, false
	}
	name := strings.TrimSuffix(strings.Trim(parsed.Path, "/"), ".git")
	return Remote{Host: strings.ToLower(parsed.Hostname()), Path: strings.ToLower(name)}, true
}

// HasBranch reports whether name is a local branch or a tag.
func (r *Repo) HasBranch(name string) bool {
	packed := read(r.machine, r.CommonDir+"/packed-refs")
	for _, ref := range []string{"refs/heads/" + name, "refs/tags/" + name} {
		info, err := r.machine.Stat(r.CommonDir + "/" + ref)
		isLoose := path.Clean(ref) == ref && err == nil && !info.IsDir()
		if isLoose || strings.Contains(packed, " "+ref+"\n") {
			return true
		}
	}
	return false
}

// Identity names a workspace in a way that all the worktrees of its repository share.
func Identity(workspace string) string {
	found := At(paths.Local, workspace)
	if found != nil && found.GitDir != found.CommonDir && found.Worktrees() != nil {
		return strings.TrimSuffix(found.CommonDir, "/.git")
	}
	return workspace
}
