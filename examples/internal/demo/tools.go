package demo

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// Args holds the arguments of any of the tools, under keys that toolgate knows.
type Args struct {
	Command  string `json:"command,omitempty"`
	FilePath string `json:"file_path,omitempty"`
	Content  string `json:"content,omitempty"`
}

// Tools returns real shell and file tools that work in dir, by name. They check nothing themselves.
func Tools(dir string) map[string]func(context.Context, Args) (string, error) {
	// The gate follows links before "..", as the kernel does, so a tool must not clean a path on its own.
	locate := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return dir + "/" + name
	}
	return map[string]func(context.Context, Args) (string, error){
		"bash": func(ctx context.Context, args Args) (string, error) {
			shell := exec.CommandContext(ctx, "bash", "-c", args.Command)
			shell.Dir = dir
			output, err := shell.CombinedOutput()
			if err != nil { // a command that fails is news for the model
				return string(output) + err.Error(), nil
			}
			return string(output), nil
		},
		"read": func(_ context.Context, args Args) (string, error) {
			text, err := os.ReadFile(locate(args.FilePath))
			return string(text), err
		},
		"write": func(_ context.Context, args Args) (string, error) {
			return "written", writeFile(locate(args.FilePath), args.Content)
		},
	}
}

func writeFile(name, text string) error {
	dir, _ := filepath.Split(name)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(text), 0o644)
}
