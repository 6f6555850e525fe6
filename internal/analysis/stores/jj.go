package stores

import (
	"encoding/binary"
	"errors"

	"github.com/toolgate/toolgate/internal/analysis/repo"
)

// jjTracked reads the last snapshot of the working copy, and git's index, which has the files of its parent.
func (s *Store) jjTracked(visit Visitor) error {
	const fileStates, name = 2, 1 // the numbers of the fields
	state, err := s.read("working_copy/tree_state")
	if err != nil {
		return err
	}
	files, err := protobufFields(state, fileStates)
	for _, file := range files {
		names, fileErr := protobufFields(file, name)
		if fileErr != nil || len(names) != 1 {
			return errForm
		}
		visit(string(names[0]))
	}
	checkout, gitErr := s.colocated()
	if gitErr != nil {
		return gitErr
	}
	byName := func(file repo.File) { visit(file.Name) }
	return errors.Join(err, checkout.Tracked(byName), checkout.Staged(byName))
}

// jjCommitted reads git's history, in which jj keeps a reference to each of its commits.
func (s *Store) jjCommitted(visit Visitor) error {
	checkout, err := s.colocated()
	if err != nil {
		return err
	}
	log := repo.Log{Revisions: []string{}, EveryRef: true, EachParent: true}
	return checkout.Logged(log, func(file repo.File) { visit(file.Name) })
}

// colocated returns the git checkout in which jj stores its commits.
func (s *Store) colocated() (*repo.Repo, error) {
	checkout := repo.At(s.machine, s.Root)
	if checkout == nil || s.has("repo/store/git") {
		return nil, errors.New("it is not colocated with git")
	}
	return checkout, nil
}

// protobufFields returns the values of one field of a message that holds only numbers and strings of bytes.
func protobufFields(message []byte, field uint64) (values [][]byte, err error) {
	const number, bytes = 0, 2 // the forms of a value
	for len(message) > 0 {
		key, keySize := binary.Uvarint(message)
		if keySize <= 0 {
			return values, errForm
		}
		length, lengthSize := binary.Uvarint(message[keySize:])
		if lengthSize <= 0 {
			return values, errForm
		}
		message = message[keySize+lengthSize:]
		form := key & 7
		if form == number {
			continue
		}
		if form != bytes || length > uint64(len(message)) {
			return values, errForm
		}
		if key>>3 == field {
			values = append(values, message[:length])
		}
		message = message[length:]
	}
	return values, nil
}
