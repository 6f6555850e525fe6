package program

import (
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
)

// book returns the runner's tasks, or nil if its files are not read or its directory is not known.
func (r *run) book(played role.Role, by runner) tasks.Book {
	if by.read == nil {
		return nil
	}
	if r.books[played] != nil {
		return r.books[played]
	}
	request := r.taskRequest()
	if request == nil {
		return nil
	}
	if r.books == nil {
		r.books = map[role.Role]tasks.Book{}
	}
	r.books[played] = by.read(request)
	return r.books[played]
}

func (r *run) taskRequest() *tasks.Request {
	dir := r.locate(effect.List, ".")
	if dir.Undetermined() {
		return nil
	}
	return &tasks.Request{
		Files:     taskFiles{lineFiles{r.line}, r},
		Program:   r.use.Program,
		Arguments: r.values(role.Arg),
		Dir:       dir.Real,
		Root:      r.call.Site.Worktree(dir.Real),
		Named:     r.values(role.Source),
		Searched:  r.values(role.List),
		Operands:  r.use.Operands,
		Getenv:    func(name string) string { return strings.Join(r.proc.Variables[name].Values, " ") },
	}
}

// taskFiles notes whether the line itself has written any of the task files that are read.
type taskFiles struct {
	lineFiles
	run *run
}

// Read implements [tasks.Files].
func (f taskFiles) Read(name string) (tasks.File, error) {
	file, err := f.lineFiles.Read(name)
	f.run.hasNewTasks = f.run.hasNewTasks || file.Written
	return file, err
}
