package mcpspec

import (
	"fmt"
	"slices"
	"strings"
)

const (
	// Filesystem is the reference filesystem server, which starts relative paths from a directory that it serves.
	Filesystem = "filesystem"
	// GitHub is the host that the built-in server of that name reads from.
	GitHub = "github.com"
)

// builtin is a server whose tools toolgate knows. Only the user's configuration says that a server is one of them:
// neither the name that it gives itself nor the names of its tools.
type builtin struct {
	names    []string // under which users configure it; the first is its own
	packages []string // from which it is started
	tools    []Tool
}

var builtins = [...]builtin{
	{
		names:    []string{Filesystem, "fs"},
		packages: []string{"@modelcontextprotocol/server-filesystem", "mcp-server-filesystem", "mcp/filesystem"},
		tools:    filesystemTools,
	},
	{
		names:    []string{"git"},
		packages: []string{"mcp-server-git", "mcp_server_git", "mcp/git"},
		tools:    gitTools,
	},
	{
		names:    []string{"fetch"},
		packages: []string{"mcp-server-fetch", "mcp_server_fetch", "mcp/fetch"},
		tools:    fetchTools,
	},
	{
		names:    []string{"github", "github-mcp-server"},
		packages: []string{"github-mcp-server", "@modelcontextprotocol/server-github", "api.githubcopilot.com"},
		tools:    gitHubTools,
	},
}

// KnownServer returns the built-in server that a configured name stands for, or "".
func KnownServer(name string) string {
	for _, server := range builtins {
		if slices.ContainsFunc(server.names, func(alias string) bool { return strings.EqualFold(alias, name) }) {
			return server.names[0]
		}
	}
	return ""
}

// PackagedServer returns the built-in server that a package, image, program or host belongs to, or "".
func PackagedServer(text string) string {
	for _, server := range builtins {
		if slices.ContainsFunc(server.packages, func(name string) bool { return namesPackage(text, name) }) {
			return server.names[0]
		}
	}
	return ""
}

// namesPackage reports whether a text ends in a package's name, perhaps with a version or its entry point.
func namesPackage(text, name string) bool {
	_, rest, found := strings.Cut("/"+text, "/"+name)
	if !found {
		return false
	}
	return rest == "" || rest == "/dist/index.js" || strings.IndexAny(rest, "@:=") == 0
}

// BuiltinTools returns the tools of a built-in server.
func BuiltinTools(like string) []Tool {
	for _, server := range builtins {
		if server.names[0] == like {
			return server.tools
		}
	}
	return nil
}

// ServerWith returns the built-in server that has a tool of this name, or "".
func ServerWith(tool string) string {
	for _, server := range builtins {
		if slices.ContainsFunc(server.tools, func(t Tool) bool { return slices.Contains(t.Names, tool) }) {
			return server.names[0]
		}
	}
	return ""
}

// CheckServerName refuses a name that could not be told from the tool's in a tool's full name, or that no rule could
// spell.
func CheckServerName(name string) error {
	isPlain := name != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz0123456789_-.") == ""
	if !isPlain || strings.Contains(name+"_", "__") {
		return fmt.Errorf("%q cannot name a server; use letters, digits, - and ., with single _ between them", name)
	}
	return nil
}
