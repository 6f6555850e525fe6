package paths

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"syscall"
)

// Present reports whether there is something at an absolute path, for a file whose absence would loosen a policy.
// A link that leads nowhere, at the path or above it, is an error, and so is whatever keeps it from looking.
// It does not look at a directory that the caller knows to exist, or above that; known may be "".
func (m *Machine) Present(name, known string) (bool, error) {
	for at := name; at != known && at != path.Dir(at); at = path.Dir(at) {
		info, err := m.Lstat(at)
		// This is stricter than Absent: a file whose name is too long to open may still be there.
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
			continue
		}
		if err == nil && info.Mode()&fs.ModeSymlink != 0 {
			err = m.checkLink(at)
		}
		return err == nil && at == name, err
	}
	return false, nil
}

func (m *Machine) checkLink(name string) error {
	_, err := m.Stat(name)
	if !Absent(err) {
		return err
	}
	target, _ := m.ReadLink(name) // only for the message
	return fmt.Errorf("%s is a link to %s, which does not exist; restore that, or remove the link", name, target)
}
