package opencode

import (
	"bytes"
	_ "embed"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/agent/setup"
)

// opencode has no command hooks, so a plugin runs the hook.
//
//go:embed plugin.js
var pluginSource string

// settingsStart starts the one line of the plugin that install fills in.
const settingsStart = "\nconst hook = "

type pluginSettings struct {
	Program string `json:"program"`
	Timeout int64  `json:"timeout"`
}

// plugin implements [setup.Layout].
type plugin struct{}

func (plugin) IsOwnFile() bool { return true }

func (plugin) Add(c *setup.Change, options setup.Options) (err error) {
	if c.Old != nil && !isPlugin(c.Old) {
		return errors.New("toolgate did not write it; move it away")
	}
	c.New, err = pluginText(options.Program)
	return err
}

func (plugin) Remove(c *setup.Change) error {
	if isPlugin(c.Old) {
		c.New = nil
	}
	return nil
}

func (plugin) Command(c *setup.Change) (argv []string, err error) {
	program := pluginProgram(c.Old)
	if program == "" {
		return nil, setup.ErrMissing
	}
	argv = []string{program, "hook", facts().Name}
	if current, _ := pluginText(program); !bytes.Equal(current, c.Old) {
		return argv, setup.ErrAltered
	}
	return argv, nil
}

func isPlugin(text []byte) bool {
	return bytes.Contains(text, []byte("// toolgate's plugin for opencode."))
}

func pluginText(program string) ([]byte, error) {
	settings, err := json.Marshal(pluginSettings{program, protocol.Timeout.Milliseconds()})
	head, rest, _ := strings.Cut(pluginSource, settingsStart)
	_, tail, _ := strings.Cut(rest, "\n")
	return []byte(head + settingsStart + string(settings) + "\n" + tail), err
}

// pluginProgram returns the program that an installed plugin runs, or "".
func pluginProgram(text []byte) string {
	_, rest, _ := bytes.Cut(text, []byte(settingsStart))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	var settings pluginSettings
	_ = json.Unmarshal(line, &settings) // it then stays empty
	return settings.Program
}
