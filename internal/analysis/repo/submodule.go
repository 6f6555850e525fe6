package repo

import "github.com/toolgate/toolgate/internal/base/paths"

// Submodule is a checkout that another one tracks.
type Submodule struct {
	Dir      string
	Checkout *Repo // nil until it is cloned
	Moved    bool  // it is not at the commit that the index holds
}

// Submodules lists those of the index.
func (r *Repo) Submodules() (all []Submodule) {
	for _, e := range r.theIndex().unusual {
		if !e.isSubmodule() {
			continue
		}
		s := Submodule{Dir: paths.Join(r.Root, e.name), Moved: true}
		s.Checkout = At(r.machine, s.Dir)
		if s.Checkout != nil {
			id, _ := s.Checkout.follow("HEAD")
			s.Moved = id != e.id()
		}
		all = append(all, s)
	}
	return all
}
