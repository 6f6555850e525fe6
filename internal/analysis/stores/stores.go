// Package stores reads the names of the files that Mercurial, Subversion and Jujutsu keep. It runs none of them.
package stores

import (
	"errors"
	"io/fs"
	"path"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxFile = 32 << 20

var errForm = errors.New("its records are corrupt, or of a form that toolgate does not read")

// Store is the working copy of a version control system.
type Store struct {
	Root string

	system  string
	machine *paths.Machine
}

// Visitor gets a file's name from the root. A name may come more than once.
type Visitor func(name string)

// Find returns the working copy of "hg", "svn" or "jj" that holds a real directory, or nil.
func Find(m *paths.Machine, system, dir string) *Store {
	for ; ; dir = path.Dir(dir) {
		if info, err := m.Stat(paths.Join(dir, "."+system)); err == nil && info.IsDir() {
			return &Store{Root: dir, system: system, machine: m}
		}
		if len(dir) <= 1 {
			return nil
		}
	}
}

// Tracked visits the files that the working copy tracks, or has just removed. An error says that there may be more.
func (s *Store) Tracked(visit Visitor) error {
	switch s.system {
	case "hg":
		return s.hgTracked(visit)
	case "svn":
		return s.svnTracked(visit)
	case "jj":
		return s.jjTracked(visit)
	}
	return errForm
}

// Committed visits the files of all revisions. An error says that there may be more.
func (s *Store) Committed(visit Visitor) error {
	switch s.system {
	case "hg":
		return errors.Join(s.hgCommitted(visit), s.hgShelved(visit))
	case "svn":
		return errors.New("its history is on the server")
	case "jj":
		return s.jjCommitted(visit)
	}
	return errForm
}

// file returns the path of one of the system's own files.
func (s *Store) file(name string) string { return paths.Join(s.Root, "."+s.system+"/"+name) }

func (s *Store) has(name string) bool {
	_, err := s.machine.Stat(s.file(name))
	return err == nil
}

// read returns one of the system's own files. One that is not there yet is empty.
func (s *Store) read(name string) ([]byte, error) {
	data, err := s.machine.ReadFile(s.file(name), maxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}
