package catalog

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/word"
)

//go:embed names.txt
var namesText string

//go:embed modules.txt
var modulesText string

//go:embed standard.txt
var standardText string

var (
	nameClasses     = sync.OnceValue(func() []class { return readClasses(namesText) })
	moduleClasses   = sync.OnceValue(func() []class { return readClasses(modulesText) })
	standardClasses = sync.OnceValue(func() []class { return readClasses(standardText) })
)

const versioned = "versioned"

// Unversioned returns the program of which a name is known to be a version, or "".
func Unversioned(name string) string {
	program, version := word.CutVersion(name)
	if version == "" || classify(nameClasses(), program, "") != versioned {
		return ""
	}
	return program
}

// ModuleProgram returns the program that a Python module starts, if that has another name, or "".
func ModuleProgram(module string) string {
	if program := classify(nameClasses(), module, ""); program != versioned {
		return program
	}
	return ""
}

// The classes of Python's modules.
const (
	SealedModule  = "sealed"  // it imports the standard library alone
	ProjectModule = "project" // it counts as project code
)

// Module returns the class of a Python module, or "".
func Module(name string) string { return classify(moduleClasses(), name, "") }

// IsStandardModule reports whether Python's standard library may import a module of this name.
func IsStandardModule(name string) bool {
	return !strings.HasPrefix(name, "__i") && classify(standardClasses(), strings.ToLower(name), "") != ""
}

// IsUsualTask reports whether a word is plainly meant as a project's task, and not as a command of its runner.
func IsUsualTask(name string) bool {
	words := taskWords(name)
	if strings.Contains(name, ":") || len(words) == 0 {
		return true
	}
	return slices.ContainsFunc(taskClasses(), func(c class) bool {
		return c.name == usual && (c.matches(name) || c.matches(words[0]))
	})
}
