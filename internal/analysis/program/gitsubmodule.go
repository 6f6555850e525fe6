package program

import (
	"errors"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// submodules lets rules on hosts see where the checkout's submodules come from.
func (c contact) submodules() {
	found := c.checkoutHere()
	if found == nil {
		return
	}
	var listed string
	if file := found.Root + "/.gitmodules"; c.call.View.Exists(file) {
		listed = c.contents(file)
	}
	addresses, ok := c.config.Submodules(listed)
	if !ok || !word.Known(listed) {
		c.part.Add(effect.Effect{Kind: c.kind, Host: word.Any, Note: ".gitmodules cannot be read"})
	}
	for _, s := range found.Submodules() {
		if s.Checkout != nil {
			own := s.Checkout.Config()
			addresses = append(addresses, own.Addresses(own.DefaultRemote(s.Checkout.Branch(), false), false)...)
		}
	}
	for _, address := range addresses {
		if strings.HasPrefix(address, "./") || strings.HasPrefix(address, "../") { // from the checkout's own remote
			c.follow(defaultRemote)
		} else {
			c.configured(address)
		}
	}
}

// inside returns a picker of the same files in another checkout.
func (p *picker) inside(checkout *repo.Repo) *picker {
	other := *p
	other.checkout = checkout
	return &other
}

// updatedSubmodules offers the files of the submodules that are not at their commits, or of all.
func (p *picker) updatedSubmodules(all bool) (err error) {
	for _, s := range p.checkout.Submodules() {
		switch {
		case s.Checkout == nil:
			p.offer(s.Dir+"/file", always) // it stands for those that are cloned
		case s.Moved || all:
			err = errors.Join(err, p.inside(s.Checkout).known())
		}
	}
	return err
}

// printedSubmodules offers the files that a diff prints of submodules, if a flag or a setting asks for them.
func (p *picker) printedSubmodules() {
	groups := p.values(role.Among)
	if !p.call.View.Exists(p.checkout.Root + "/.gitmodules") {
		return
	}
	if !slices.Contains(groups, inner) && !p.config().DiffsSubmodules() {
		return
	}
	isHistory := func(group string) bool { return group != changed && group != inner }
	for _, s := range p.checkout.Submodules() {
		if s.Checkout == nil {
			continue
		}
		p.inside(s.Checkout).groups([]string{changed, staged})
		if s.Moved || slices.ContainsFunc(groups, isHistory) {
			p.inside(s.Checkout).groups([]string{recent})
		}
	}
}
