package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

// windowsSpec returns the spec of X for X.exe and its like, which WSL can start, or nil.
// Such a program reads paths as Windows does, and may only share X's name, so it counts as any other program too.
func (r *run) windowsSpec(program string) (*catalog.Spec, error) {
	program = strings.ToLower(program)
	extension := path.Ext(program)
	if !isWindowsProgram(program) {
		return nil, nil
	}
	spec, err := r.call.Catalog.Lookup(strings.TrimSuffix(program, extension))
	if spec != nil && !r.local {
		r.addHere(effect.Run, program+" is a Windows program")
	}
	return spec, err
}

// isWindowsProgram reports whether a name is that of a program which WSL leaves to Windows.
func isWindowsProgram(name string) bool {
	extension := path.Ext(name)
	isExtension := func(known string) bool { return strings.EqualFold(known, extension) }
	return slices.ContainsFunc([]string{".exe", ".com", ".cmd", ".bat"}, isExtension)
}

var pathRoles = []role.Role{
	role.Dir, role.Read, role.List, role.Entry, role.Write, role.Artifact, role.Edit, role.Delete, role.Mkdir,
	role.ReadTree, role.WriteTree, role.EditTree, role.DeleteTree, role.Unpack, role.Prefix, role.Patch,
	role.Copy, role.CopyTree, role.Move, role.Link, role.Symlink, role.To, role.ToDir, role.ToExact,
	role.Search, role.Source, role.Rewrite, role.Repository,
}

// translatePaths gives the paths of a Windows program the names that they have here.
func (r *run) translatePaths() {
	if !isWindowsProgram(r.name()) {
		return
	}
	for i, b := range r.use.Bindings {
		if slices.Contains(pathRoles, b.Role) {
			r.use.Bindings[i].Value = fromWindows(b.Value)
		}
	}
}

// fromWindows returns where a Windows path leads, as WSL mounts it, or word.Any for one that starts with a variable.
func fromWindows(name string) string {
	slashed := strings.ReplaceAll(name, `\`, "/")
	switch {
	case hasDrive(name):
		return "/mnt/" + strings.ToLower(name[:1]) + "/" + strings.TrimPrefix(slashed[2:], "/")
	case strings.HasPrefix(name, `\`): // on a share, or on the current drive
		return path.Join("/mnt", slashed)
	case word.Match("%*%*", name):
		return word.Any
	}
	return slashed
}

func hasDrive(name string) bool {
	return len(name) >= 2 && name[1] == ':' && strings.Contains(nameLetters, name[:1])
}
