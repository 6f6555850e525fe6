package audit

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/paths"
	"github.com/toolgate/toolgate/internal/state"
)

const (
	rotateAt    = 10 << 20
	keptRotated = 9
)

// Log is the path of a JSON Lines file of entries, to which any number of processes may append.
type Log string

// DefaultLog is the user's log.
func DefaultLog() Log { return Log(paths.StateDir() + "/log.jsonl") }

// Record appends an entry in a single write, which keeps concurrent entries whole without a lock.
func (l Log) Record(entry Entry) error {
	line, err := json.Marshal(&entry, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	file, err := l.open()
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	} else if !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a regular file", l)
	}
	// A writer that was killed may have left half a line.
	last := []byte{'\n'}
	if _, _ = file.ReadAt(last, max(0, info.Size()-1)); last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	if _, err := file.Write(append(line, '\n')); err != nil || info.Size() < rotateAt {
		return err
	}
	return l.rotate(info)
}

func (l Log) open() (*os.File, error) {
	const flags = os.O_RDWR | os.O_APPEND | os.O_CREATE | syscall.O_NONBLOCK
	file, err := os.OpenFile(string(l), flags, 0o600)
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(filepath.Dir(string(l)), 0o700) == nil {
		return os.OpenFile(string(l), flags, 0o600)
	}
	return file, err
}

// rotate renames a full log. A writer that still has it open appends to it under its new name.
func (l Log) rotate(full os.FileInfo) error {
	unlock, err := state.Lock(string(l))
	if err != nil {
		return err
	}
	defer unlock()
	if current, _ := os.Stat(string(l)); current == nil || !os.SameFile(current, full) {
		return nil // another process has done it
	}
	if err := os.Rename(string(l), string(l)+"."+time.Now().UTC().Format("20060102T150405.000000000")); err != nil {
		return err
	}
	rotated := l.rotated()
	for _, old := range rotated[:max(0, len(rotated)-keptRotated)] {
		err = errors.Join(err, os.Remove(old))
	}
	return err
}

func (l Log) rotated() (files []string) {
	entries, _ := os.ReadDir(filepath.Dir(string(l)))
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), filepath.Base(string(l))+".2") {
			files = append(files, filepath.Join(filepath.Dir(string(l)), entry.Name()))
		}
	}
	return files
}

// Files lists the log's files, oldest first. The last may not exist yet.
func (l Log) Files() []string { return append(l.rotated(), string(l)) }

// Entries reads the whole log, oldest first. A line that cannot be read gives an error, and reading goes on.
func (l Log) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for _, name := range l.Files() {
			if !readEntries(name, yield) {
				return
			}
		}
	}
}

func readEntries(name string, yield func(Entry, error) bool) bool {
	file, err := os.Open(name)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist) || yield(Entry{}, err)
	}
	defer file.Close()
	for lines := bufio.NewReader(file); ; {
		line, err := lines.ReadBytes('\n')
		if len(line) > 1 && !yield(Decode(line)) {
			return false
		} else if err != nil {
			return errors.Is(err, io.EOF) || yield(Entry{}, err)
		}
	}
}

// Decode reads one line of a log.
func Decode(line []byte) (entry Entry, err error) {
	if err = json.Unmarshal(line, &entry, jsontext.AllowInvalidUTF8(true)); err == nil && entry.Version != Version {
		err = fmt.Errorf("a log entry has format version %d; this toolgate reads version %d", entry.Version, Version)
	}
	return entry, err
}
