package tasks

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// reader reads the files of one book, and keeps the first reason to doubt it.
type reader struct {
	*Request
	err  error
	work int
}

// maxWork bounds the files and folders of one book.
const maxWork = 5000

// namesPerFile is how many names of tasks can be searched for the work of one file.
const namesPerFile = 64

var (
	errTooMany      = errors.New("the task files are too many to read")
	errUnknownFiles = errors.New("the task files cannot be determined")
)

func (r *reader) Err() error { return r.err }

func (r *reader) doubt(err error) { r.err = cmp.Or(r.err, err) }

func (r *reader) doubtFile(name string, err error) {
	r.doubt(fmt.Errorf("%s: %w", word.Show(path.Base(name)), err))
}

// spend reports whether one more file or folder may be read.
func (r *reader) spend() bool { return r.spendOn(1) }

// spendOn is spend for other work, which counts as so many files.
func (r *reader) spendOn(work int) bool {
	r.work += work
	if r.work > maxWork {
		r.doubt(errTooMany)
	}
	return r.work <= maxWork
}

// read returns a file that need not exist. It has no texts if it is missing or cannot be read.
func (r *reader) read(name string) File {
	if !r.spend() {
		return File{}
	}
	file, err := r.Files.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.doubtFile(name, err)
	}
	for i, text := range file.Texts {
		file.Texts[i] = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	}
	return file
}

// require returns a file that the runner is told to read. If it is missing now, something may yet make it.
func (r *reader) require(name string) File {
	file := r.read(name)
	if file.Texts == nil {
		r.doubtFile(name, fs.ErrNotExist)
	}
	return file
}

func (r *reader) list(dir string) []paths.Entry {
	if !r.spend() {
		return nil
	}
	return r.Files.List(dir)
}

// glob returns the names from dir that fit a pattern. Those without a wildcard need not exist.
func (r *reader) glob(dir, pattern string) []string {
	if path.IsAbs(pattern) {
		dir = "/"
	}
	step, rest, _ := strings.Cut(strings.TrimLeft(pattern, "/"), "/")
	if step == "" {
		return []string{dir}
	}
	if !strings.ContainsAny(step, "*?[{") {
		return r.glob(paths.Join(dir, step), rest)
	}
	var names []string
	if step == "**" {
		names = r.glob(dir, rest)
	}
	for _, entry := range r.list(dir) {
		isPassedOver := entry.Name == "node_modules" || entry.Name[0] == '.' && step[0] != '.'
		isFile := !entry.Dir && !entry.Link
		if isPassedOver || isFile && rest != "" {
			continue
		}
		name := paths.Join(dir, entry.Name)
		switch {
		case step == "**" && entry.Dir:
			names = append(names, r.glob(name, "**/"+rest)...)
		case step == "**" && rest != "":
		case doublestar.MatchUnvalidated(step, entry.Name):
			names = append(names, r.glob(name, rest)...)
		}
	}
	return names
}

// upward yields a directory and those above it, but not the root.
func upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(dir) > 1 && yield(dir) {
			dir = path.Dir(dir)
		}
	}
}
