// Package tasks reads what a task runner would run, from the runner's files. It never starts the runner.
package tasks

import (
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

// Default stands for the task that runs when none is named.
const Default = ".DEFAULT"

// Task is one thing that a runner would run.
type Task struct {
	Name    string // "" for what runs as the files are read
	Dir     string
	Scripts []string // shell text, with word.Any for what is unknown
	Needs   []string // other tasks that it runs
}

// Files is the file system as the runner will find it.
type Files interface {
	// Read returns fs.ErrNotExist if no file is there, and another error if its text is not known.
	Read(name string) (File, error)
	List(dir string) []paths.Entry
}

// File is what a file may hold.
type File struct {
	Texts   []string // several, if an earlier step may or may not change it
	Perhaps bool     // it may be missing
	Written bool     // an earlier step has written some of it
	Private bool     // its values must not be shown
}

// Request is one start of a runner.
type Request struct {
	Files   Files
	Program string
	Dir     string // where it runs
	Root    string // the checkout around that, or ""

	Named     []string // the task files that its flags name
	Searched  []string // the folders in which they tell it to look for included files
	Operands  []string
	Arguments []string // those of them that are meant for the task
	// Getenv returns a variable that the command line sets, or "".
	Getenv func(name string) string
}

// Book holds the tasks of a runner's files.
type Book interface {
	// Find returns the tasks that a name stands for, without those that they need.
	Find(name string) []Task
	// Err says why there may be more to the tasks than Find has shown.
	Err() error
}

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

func (r *reader) doubt(err error) {
	if r.err == nil {
		r.err = err
	}
}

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
		name := paths.Join(dir, entry.Name)
		isPassedOver := entry.Name == "node_modules" || entry.Name[0] == '.' && step[0] != '.'
		isFile := !entry.Dir && !entry.Link
		switch {
		case isPassedOver, isFile && rest != "":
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

// lines yields the lines of a text, with those that end in a backslash joined to the next.
func lines(text string) iter.Seq[string] {
	return strings.SplitSeq(strings.ReplaceAll(text, "\\\n", " "), "\n")
}

// fill replaces each {{…}} of a template by what value makes of its inside.
func fill(template string, value func(string) string) string {
	var filled strings.Builder
	for {
		before, rest, opens := strings.Cut(template, "{{")
		inside, after, closes := strings.Cut(rest, "}}")
		if !opens || !closes {
			return filled.String() + template
		}
		filled.WriteString(before)
		filled.WriteString(value(strings.TrimSpace(inside)))
		template = after
	}
}

// StartsShell reports whether a file's first line names a shell to run it.
func StartsShell(text string) bool {
	shebang, _, _ := strings.Cut(text, "\n")
	command, isShebang := strings.CutPrefix(shebang, "#!")
	if !isShebang {
		return false
	}
	for w := range strings.FieldsSeq(command) {
		if path.Base(w) != "env" && w[0] != '-' {
			return strings.HasSuffix(w, "sh")
		}
	}
	return false
}

// isShell reports whether a body is for a shell, as one without a first line of #! is.
func isShell(body string) bool { return !strings.HasPrefix(body, "#!") || StartsShell(body) }

// Quote returns shell text that spells some words.
func Quote(words []string) string {
	quoted := make([]string, len(words))
	for i, w := range words {
		quoted[i] = "'" + strings.ReplaceAll(w, "'", `'\''`) + "'"
	}
	return strings.Join(quoted, " ")
}
