package toolgate

import (
	"cmp"
	"context"
	"path"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// ResolvePath returns where a path leads from a directory, as the kernel would follow it: links before "..",
// and dangling links too. A tail that does not exist yet is kept.
func ResolvePath(dir, name string) (string, error) {
	return paths.Local.Resolve(paths.Join(paths.Local.Real(dir), name))
}

// Sensitivity returns the guard that reading, or else writing, a path trips by its names: as resolved from a
// directory, or as written. It is "" for an ordinary file.
func Sensitivity(dir, name string, write bool) effect.Guard {
	real, _ := ResolvePath(dir, name) // a path that leads nowhere is still judged as written
	below := func(name string) string {
		// The names above a project say nothing of its files, but those of a home do.
		top := paths.Local.Real(dir)
		if paths.Within(name, top) && !paths.Within(paths.Local.Home(), top) {
			return paths.Below(name, top)
		}
		return name
	}
	return cmp.Or(guard.Classify(below(real), write), guard.Classify(below(path.Clean(name)), write))
}

// Warning says in a few words what a shell command, run in a directory, would lose or risk. It is "" if nothing.
func Warning(dir, command string) string {
	engine, err := New(Config{Workspace: cmp.Or(dir, ".")})
	if err != nil {
		return err.Error()
	}
	return engine.Evaluate(context.Background(), ShellCall(command)).Warning
}
