package catalog

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed targets.txt
var targetsText string

var targetClasses = sync.OnceValue(func() []class { return readClasses(targetsText) })

// Untargeted returns the tool whose name follows that of a target, such as gcc-13 in x86_64-linux-gnu-gcc-13, or "".
func Untargeted(name string) string {
	first, tool, hasDash := strings.Cut(name, "-")
	if !hasDash || classify(targetClasses(), first, "") != "processor" {
		return ""
	}
	for {
		next, rest, hasMore := strings.Cut(tool, "-")
		if !hasMore || classify(targetClasses(), next, "") != "system" {
			return tool
		}
		tool = rest
	}
}
