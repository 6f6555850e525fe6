package program

import (
	"path"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
)

// windowsSpec returns the spec of X for X.exe and its like, which WSL can start, or nil.
// Such a program reads paths as Windows does, and may only share X's name, so it counts as any other program too.
func (r *run) windowsSpec(program string) (*catalog.Spec, error) {
	program = strings.ToLower(program)
	extension := path.Ext(program)
	if extension != ".exe" && extension != ".com" {
		return nil, nil
	}
	spec, err := r.call.Catalog.Lookup(strings.TrimSuffix(program, extension))
	if spec != nil && !r.local {
		r.addHere(effect.Run, program+" is a Windows program")
	}
	return spec, err
}
