package repo

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// outputWords are the words by which builds name what they make.
var outputWords = []string{
	"build", "builds", "dist", "out", "output", "target", "bin", "obj", "lib", "modules", "vendor", "deps", "pods",
	"gen", "generated", "coverage", "cov", "htmlcov", "cache", "pycache", "tmp", "temp", "venv", "tox", "nox",
	"egg", "eggs", "next", "nuxt", "turbo", "svelte", "astro", "vite", "vercel", "wrangler", "docusaurus", "expo",
	"angular", "gradle", "tool", "deriveddata", "results", "testresults", "report", "reports", "artifacts", "site",
	"static", "log", "logs", "tsbuildinfo", "pyc", "o",
}

// Disposable reports whether a real path is build output: git ignores it, tracks nothing in it, and its name says so.
// Ignored data, such as a database's directory, cannot be rebuilt and does not count. Nor does a checkout.
func (r *Repo) Disposable(real string) bool {
	if !paths.Within(real, r.Root) || real == r.Root {
		return false
	}
	if !slices.ContainsFunc(strings.Split(paths.Below(real, r.Root), "/"), NamesOutput) {
		return false
	}
	info, err := r.machine.Lstat(real)
	isFile := err == nil && info.Mode().IsRegular() // which a rule such as build/ does not name
	if !r.ignoresUnder(r.PrivateExcludes(), real, !isFile) || r.Tracks(real) {
		return false
	}
	return !r.holdsWorktree(real) && !HoldsCheckout(r.machine, real)
}

// NamesOutput reports whether a file's name says that a build made it.
func NamesOutput(name string) bool {
	notLetter := func(r rune) bool { return r < 'a' || r > 'z' }
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), notLetter) {
		if slices.Contains(outputWords, word) || strings.HasSuffix(word, "cache") {
			return true
		}
	}
	return false
}
