package layers

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

const (
	// WorkspaceSpecs is the folder of a workspace's own specs.
	WorkspaceSpecs = ".toolgate/specs"
	maxSpec        = 1 << 20
)

// UserSpecs returns the folder of the user's own specs.
func UserSpecs() string { return paths.Local.ConfigDir() + "/specs" }

// specFolder is a folder of specs. Those of a workspace are read at once, so that what is used is what was trusted.
type specFolder struct {
	fs.FS
	dir  string
	read map[string][]byte
}

func openSpecs(dir string) *specFolder {
	if _, err := os.Stat(dir); absent(err) {
		return nil
	}
	return &specFolder{FS: os.DirFS(dir), dir: dir}
}

func (f *specFolder) ReadFile(name string) ([]byte, error) {
	if f.read == nil {
		return paths.Local.ReadFile(f.dir+"/"+name, maxSpec)
	}
	if text, ok := f.read[name]; ok {
		return text, nil
	}
	return nil, fs.ErrNotExist
}

// workspaceSpecs returns a layer that holds only a workspace's specs, with a hash of them all.
func workspaceSpecs(root string) (layer *policy.Layer, hash []byte, err error) {
	folder := openSpecs(path.Join(root, WorkspaceSpecs))
	if folder == nil {
		return nil, nil, nil
	}
	names, _ := fs.Glob(folder.FS, "*.spec") // the pattern is sound
	read := map[string][]byte{}
	for _, name := range names {
		read[name], err = folder.ReadFile(name)
		if err != nil {
			return nil, nil, err
		}
	}
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(read)) {
		fmt.Fprintf(sum, "%q %q\n", name, read[name])
	}
	folder.read = read
	return &policy.Layer{Name: folder.dir, Specs: folder}, sum.Sum(nil), nil
}
