package stores

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
)

// hgTracked reads the dirstate: the ids of two parents, and then an entry for each file.
func (s *Store) hgTracked(visit Visitor) error {
	const parents, header = 40, 17 // an entry's header ends in the length of its name
	data, err := s.read("dirstate")
	if err != nil || len(data) == 0 {
		return err
	}
	if len(data) < parents || bytes.HasPrefix(data, []byte("dirstate-v2")) {
		return errForm
	}
	for data = data[parents:]; len(data) >= header; {
		length := binary.BigEndian.Uint32(data[header-4:])
		data = data[header:]
		if uint64(length) > uint64(len(data)) {
			return errForm
		}
		for name := range strings.SplitSeq(string(data[:length]), "\x00") { // a copy's source follows its name
			if name == ".hgsub" {
				err = errors.New("it has subrepositories")
			}
			visit(name)
		}
		data = data[length:]
	}
	if len(data) > 0 {
		return errForm
	}
	return err
}

// hgCommitted reads the fncache, which has a line such as data/NAME.i for each file that was ever committed.
func (s *Store) hgCommitted(visit Visitor) error {
	list, err := s.read("store/fncache")
	isEmpty := s.has("store") && !s.has("store/00changelog.i") && !s.has("sharedpath")
	if err == nil && len(list) == 0 && !isEmpty {
		return errForm
	}
	// These endings are added to a directory whose name could be taken for that of a file's log.
	plain := strings.NewReplacer(".d.hg/", ".d/", ".i.hg/", ".i/", ".hg.hg/", ".hg/")
	for line := range strings.Lines(string(list)) {
		name, isFile := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "data/")
		name, isIndex := strings.CutSuffix(name, ".i")
		if isFile && isIndex {
			visit(plain.Replace(name))
		}
	}
	return err
}

// hgShelved reads the names in the patches that shelve keeps.
func (s *Store) hgShelved(visit Visitor) error {
	entries, _ := s.machine.ReadDir(s.file("shelved")) // there may be none
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".patch") {
			continue
		}
		patch, err := s.read("shelved/" + entry.Name())
		if err != nil {
			return err
		}
		for line := range strings.Lines(string(patch)) {
			if names, isHeader := strings.CutPrefix(line, "diff --git a/"); isHeader {
				before, after, _ := strings.Cut(strings.TrimSuffix(names, "\n"), " b/")
				visit(before)
				visit(after)
			}
		}
	}
	return nil
}
