package setup

import (
	"bytes"
	_ "embed"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/internal/agent/protocol"
)

// opencode has no command hooks, so a plugin runs the hook.
//
//go:embed plugin.js
var pluginSource string

const pluginSettingsStart = "\nconst hook = "

type pluginSettings struct {
	Program string `json:"program"`
	Timeout int64  `json:"timeout"`
}

func isPlugin(text []byte) bool {
	return bytes.Contains(text, []byte("// toolgate's plugin for opencode."))
}

func plugin(program string) ([]byte, error) {
	settings, err := json.Marshal(pluginSettings{program, protocol.Timeout.Milliseconds()})
	head, rest, _ := strings.Cut(pluginSource, pluginSettingsStart)
	return []byte(head + pluginSettingsStart + string(settings) + rest[strings.IndexByte(rest, '\n'):]), err
}

// pluginProgram returns the program that an installed plugin runs, or "".
func pluginProgram(text []byte) string {
	_, rest, _ := bytes.Cut(text, []byte(pluginSettingsStart))
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	var settings pluginSettings
	_ = json.Unmarshal(line, &settings) // it then stays empty
	return settings.Program
}

func (c *Change) addPlugin(options Options) (err error) {
	if c.Old != nil && !isPlugin(c.Old) {
		return errors.New("toolgate did not write it; move it away")
	}
	c.New, err = plugin(options.Program)
	return err
}
