package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/mcpspec"
)

func (f *file) servers(n *node) error {
	return eachEntry(n, "[mcp.NAME]", func(n *node) error {
		if err := mcpspec.CheckServerName(n.key); err != nil {
			return &lineError{n.line, err}
		}
		server := mcpspec.Server{Name: n.key}
		err := n.fields(
			field{"like", asText(func(text string) error {
				server.Like = mcpspec.KnownServer(text)
				if server.Like == "" {
					return fmt.Errorf("%q is not a built-in server; write filesystem, git, fetch or github", text)
				}
				return nil
			})},
			field{"dir", asText(func(dir string) error {
				server.Dir = dir
				if dir == "" || strings.ContainsAny(dir, "*$\x00") {
					return fmt.Errorf("%q must be a directory without wildcards or variables, such as ~/notes", dir)
				}
				return nil
			})},
			field{"trust", func(n *node) error {
				server.Trust = new(n.text == "true")
				if n.kind != unstable.Bool {
					return n.errorf("trust takes true or false, without quotes")
				}
				return nil
			}},
			field{"tools", func(n *node) error {
				return eachEntry(n, "[mcp."+server.Name+".tools.TOOL]", func(n *node) error {
					tool, err := readTool(n)
					server.Tools = append(server.Tools, tool)
					return err
				})
			}},
		)
		f.Servers = append(f.Servers, server)
		return err
	})
}

// eachEntry reads a table of tables whose keys the user picks.
func eachEntry(n *node, header string, read func(*node) error) error {
	for _, entry := range append([]*node{n}, n.children...) {
		if entry.kind != unstable.Table {
			return entry.errorf("%s must be a table; write %s", entry.key, header)
		}
	}
	for _, entry := range n.children {
		if err := read(entry); err != nil {
			return err
		}
	}
	return nil
}

func readTool(n *node) (mcpspec.Tool, error) {
	tool := mcpspec.Tool{Names: []string{n.key}}
	err := n.fields(
		field{"read", asArguments(&tool.Read)},
		field{"list", asArguments(&tool.List)},
		field{"write", asArguments(&tool.Write)},
		field{"delete", asArguments(&tool.Delete)},
		field{"fetch", asArguments(&tool.Fetch)},
		field{"send", asArguments(&tool.Send)},
		field{"shell", asArguments(&tool.Shell)},
		field{"cwd", asText(func(name string) error { tool.Dir = name; return checkArgument(name) })},
		field{"effect", asText(func(text string) (err error) { tool.Effect, err = parseEffect(text); return err })},
	)
	switch {
	case err != nil:
	case tool.Dir != "" && tool.Shell == nil:
		err = n.errorf("cwd says where a command runs; name the command's argument with shell")
	case tool.Effect.Kind == "" && slices.Concat(tool.Read, tool.List, tool.Write, tool.Delete, tool.Fetch, tool.Send, tool.Shell) == nil:
		err = n.errorf(`%s declares nothing; name an argument, as in read = "path", or add effect = "query"`, n.key)
	}
	return tool, err
}

// asArguments reads the name of an argument, or a list of them.
func asArguments(names *[]string) func(*node) error {
	one := asText(func(name string) error {
		*names = append(*names, name)
		return checkArgument(name)
	})
	return func(n *node) error {
		if n.kind == unstable.Array {
			return asList(one)(n)
		}
		return one(n)
	}
}

func checkArgument(name string) error {
	if bare := strings.TrimSuffix(name, "?"); slices.Contains(strings.Split(bare, "."), "") || strings.ContainsAny(bare, " */?") {
		return fmt.Errorf(`%q is not an argument's name; write it as "path", "options.path" or, if it may be left out, "path?"`, name)
	}
	return nil
}

func parseEffect(text string) (effect.Effect, error) {
	switch kind := effect.Kind(text); kind {
	case effect.Query, effect.Code, effect.Fetch, effect.Network, effect.Run, effect.Machine:
		return effect.Effect{Kind: kind}, nil
	case effect.Destroy:
		return effect.Effect{Kind: kind, Warning: "the policy says that it destroys data"}, nil
	}
	return effect.Effect{}, fmt.Errorf("%q is not an effect; write query, code, fetch, network, run, machine or destroy", text)
}
