package repo

import (
	"net/url"
	"slices"
	"strings"
)

// Remote is a configured remote.
type Remote struct {
	Name, Host string
	Path       string // owner/name, in lower case
}

// Remotes lists the repositories that the checkout fetches from. Where a setting sends a URL to another place, such as
// a mirror, both count.
func (r *Repo) Remotes() (all []Remote) {
	config := r.Config()
	for name, address := range config.each("remote", "url") {
		used, _ := ParseURL(config.rewrite(address, "insteadof"))
		written, _ := ParseURL(address)
		isShorthand := !strings.Contains(written.Host, ".")
		if written != used && !isShorthand {
			all = append(all, Remote{name, written.Host, written.Path})
		}
		all = append(all, Remote{name, used.Host, used.Path})
	}
	return all
}

// RemoteNames lists the remotes that have an address.
func (c *Config) RemoteNames() (names []string) {
	for _, key := range []string{"url", "pushurl"} {
		for name := range c.each("remote", key) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Submodules returns the addresses of the submodules, by the settings and by the text of .gitmodules.
// It fails if there may be more.
func (c *Config) Submodules(gitmodules string) (addresses []string, ok bool) {
	listed, ok := parseConfig(gitmodules)
	for _, address := range c.With(listed).each("submodule", "url") {
		addresses = append(addresses, c.rewrite(address, "insteadof"))
	}
	return addresses, ok
}

// DefaultRemote returns the remote that a fetch or a push from a branch uses if none is named.
func (c *Config) DefaultRemote(branch string, pushes bool) string {
	keys := []string{"branch." + branch + ".pushremote", "remote.pushdefault", "branch." + branch + ".remote"}
	if !pushes {
		keys = keys[2:]
	}
	for _, key := range keys {
		if name, set := c.Last(key); set {
			return name
		}
	}
	if names := c.RemoteNames(); len(names) == 1 {
		return names[0]
	}
	return "origin"
}

// Addresses returns where a fetch from, or a push to, a remote or a URL really goes.
func (c *Config) Addresses(name string, pushes bool) (addresses []string) {
	urls := c.All("remote." + name + ".url")
	pushURLs := c.All("remote." + name + ".pushurl")
	switch {
	case pushes && pushURLs != nil:
		urls = pushURLs
	case urls == nil:
		urls = []string{name}
	}
	for _, written := range urls {
		address := written
		if pushes && pushURLs == nil {
			address = c.rewrite(written, "pushinsteadof")
		}
		if address == written {
			address = c.rewrite(written, "insteadof")
		}
		addresses = append(addresses, address)
	}
	return addresses
}

// rewrite applies the setting url.BASE.KEY whose value is the longest start of an address.
func (c *Config) rewrite(address, key string) string {
	rewritten := address
	longest := -1
	for base, start := range c.each("url", key) {
		if len(start) > longest && strings.HasPrefix(address, start) {
			longest = len(start)
			rewritten = base + address[longest:]
		}
	}
	return rewritten
}

// ParseURL reads a URL or the scp form USER@HOST:PATH. It fails for a local path.
func ParseURL(text string) (Remote, bool) {
	if !strings.Contains(text, "://") {
		host, rest, ok := strings.Cut(text, ":")
		if !ok || strings.Contains(host, "/") {
			return Remote{}, false
		}
		text = "ssh://" + host + "/" + rest
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" {
		return Remote{}, false
	}
	name := strings.TrimSuffix(strings.Trim(parsed.Path, "/"), ".git")
	return Remote{Host: strings.ToLower(parsed.Hostname()), Path: strings.ToLower(name)}, true
}
