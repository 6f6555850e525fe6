package profile

import (
	"net/netip"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/policy"
)

// MayConnect judges a connection to a server that confined code has not started.
// The target is as a Refusal has it: ADDRESS:PORT, or the real path of a Unix socket.
func (j *Judge) MayConnect(target string) (ruling Ruling) {
	for _, stored := range j.profile.Connections {
		rule, err := stored.parse()
		if err != nil {
			return Ruling{}
		}
		named := hidden.Pattern(&rule, j.site.Home)
		if rule.Verdict == policy.Allow {
			ruling.Allowed = ruling.Allowed || opens(named, target)
		} else if j.closes(named, target) {
			return Ruling{Ruled: true}
		}
	}
	return ruling
}

// opens follows no link in a rule's path, since confined code may have put it there.
func opens(named *pattern.Pattern, target string) bool {
	if named.IsSocket() {
		return named.Value == target
	}
	to, err := netip.ParseAddrPort(target)
	return err == nil && named.MatchesPort(to.Port()) && named.OpensAddress(to.Addr().String())
}

func (j *Judge) closes(named *pattern.Pattern, target string) bool {
	if named.IsSocket() {
		return named.Value == target || j.site.Machine.Real(named.Value) == target
	}
	to, err := netip.ParseAddrPort(target)
	return err == nil && named.MatchesPort(to.Port()) && named.ClosesHost(to.Addr().String())
}
