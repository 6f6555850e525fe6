package profile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Folders are what the sandbox keeps for one workspace, outside it.
type Folders struct {
	ID    string // of the workspace
	Temp  string // confined code's own
	Cache string // confined code's own
	State string // the supervisors' alone
}

// MakeFolders returns a workspace's folders, which it creates if need be.
func MakeFolders(workspace string) (Folders, error) {
	sum := sha256.Sum256([]byte(workspace))
	id := hex.EncodeToString(sum[:6])
	caches, err := os.UserCacheDir()
	if err != nil {
		return Folders{}, err
	}
	machine := paths.Local
	folders := Folders{
		ID:    id,
		Temp:  path.Join(machine.Temp(), fmt.Sprintf("tg%d-%s", os.Getuid(), id)), // short, as a socket's path must be
		Cache: path.Join(machine.Real(caches), "toolgate", id),
		State: path.Join(machine.Real(machine.StateDir()), "sandbox", id),
	}
	for _, dir := range []string{folders.Temp, folders.Cache, folders.Empty()} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return Folders{}, err
		}
	}
	// Anyone can take a name in the temp directory first. Only its owner can change a folder's mode.
	if info, err := os.Lstat(folders.Temp); err != nil || !info.IsDir() {
		return Folders{}, fmt.Errorf("%s is not a folder; delete it", folders.Temp)
	}
	return folders, os.Chmod(folders.Temp, 0o700)
}

// Empty is a folder that stands in for those that may not be listed.
func (f *Folders) Empty() string { return f.State + "/empty" }

// holds reports whether a real path lies inside one of confined code's own folders.
func (f *Folders) holds(real string) bool {
	dir := path.Dir(real)
	return paths.Within(dir, f.Temp) || paths.Within(dir, f.Cache)
}
