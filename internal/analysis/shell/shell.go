// Package shell forwards to package bash.
package shell

import (
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/bash"
)

// Analyze is bash.Analyze. // SHIM
func Analyze(call *access.Call, dir, command string) error { return bash.Analyze(call, dir, command) }

// AnalyzeArgv is bash.AnalyzeArgv. // SHIM
func AnalyzeArgv(call *access.Call, dir string, argv []string) error {
	return bash.AnalyzeArgv(call, dir, argv)
}
