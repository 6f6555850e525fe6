package ecosystem

import (
	"errors"
	"io/fs"
	"os"
	"path"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Prepare puts links in the private folder to what a tool, whose home moves there, would otherwise lose: its settings,
// and the versions of itself that it has downloaded. If that fails, only that tool is the worse for it.
func Prepare(m *paths.Machine, cacheDir string) error {
	p := newPlaces(m)
	var failed error
	for words := range catalog.Ecosystems("link") {
		home := p.find(p.path(words[1]))
		if home == "" {
			continue
		}
		for _, pattern := range words[2:] {
			names, err := fs.Glob(os.DirFS(home), pattern)
			failed = errors.Join(failed, err)
			for _, name := range names {
				failed = errors.Join(failed, link(cacheDir, path.Join(words[0], name), path.Join(home, name)))
			}
		}
	}
	return failed
}

// link makes a link below cacheDir, unless its name is taken. Confined code writes there too, so no link of its own
// may lead this one elsewhere.
func link(cacheDir, name, target string) error {
	if _, err := os.Lstat(path.Join(cacheDir, name)); err == nil {
		return nil
	}
	root, err := os.OpenRoot(cacheDir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(path.Dir(name), 0o700); err != nil {
		return err
	}
	if err := root.Symlink(target, name); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}
