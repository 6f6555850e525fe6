package repo

import (
	"path"
	"slices"
	"strings"
)

// NamesCache reports whether a file is one that only a tool writes, and writes again when it is missing.
// Its name is proof enough, even where git is not told to ignore it.
func NamesCache(file string) bool {
	switch path.Ext(file) {
	case ".pyc", ".pyo", ".o", ".class", ".tsbuildinfo", ".DS_Store", ".eslintcache":
		return true
	}
	for name := range strings.SplitSeq(path.Dir(file), "/") {
		if NamesCacheFolder(name) && name != "__pycache__" { // whose own files all end in .pyc
			return true
		}
	}
	return false
}

// NamesCacheFolder reports whether a folder's name is that of a tool's cache.
func NamesCacheFolder(name string) bool {
	switch name {
	case "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".sass-cache", ".parcel-cache":
		return true
	}
	return false
}

// NamesLeftover reports whether a file's name says that it was left behind by a run or an edit.
func NamesLeftover(file string) bool {
	switch path.Ext(file) {
	case ".log", ".tmp", ".bak", ".orig", ".rej", ".swp", ".out", ".pid":
		return true
	}
	return strings.HasSuffix(file, "~")
}

// outputWords are the words by which builds name what they make.
var outputWords = []string{
	"build", "builds", "dist", "out", "output", "target", "bin", "obj", "lib", "modules", "vendor", "deps", "pods",
	"gen", "generated", "coverage", "cov", "htmlcov", "cache", "pycache", "tmp", "temp", "venv", "tox", "nox",
	"egg", "eggs", "next", "nuxt", "turbo", "svelte", "astro", "vite", "vercel", "wrangler", "docusaurus", "expo",
	"angular", "gradle", "tool", "deriveddata", "results", "testresults", "report", "reports", "artifacts", "site",
	"static", "log", "logs", "tsbuildinfo", "pyc", "o",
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
