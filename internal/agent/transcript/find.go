package transcript

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/toolgate/toolgate/internal/agent/native"
)

// Agents lists those whose transcripts can be read.
func Agents() []string { return []string{"claude", "codex", "gemini", "copilot"} }

// Dirs returns where an agent keeps its transcripts.
func Dirs(agent, home string) []string {
	switch dir := native.Dir(agent, home); agent {
	case "claude":
		return []string{dir + "/projects"}
	case "codex":
		return []string{dir + "/sessions", dir + "/archived_sessions"}
	case "gemini":
		return []string{dir + "/tmp"}
	case "copilot":
		return []string{dir + "/session-state"}
	}
	return nil
}

// Find returns the named files and the .jsonl files below the named directories, with their total size.
// It leaves out what does not exist, and what has not changed since the given time.
func Find(names []string, since time.Time) (files []string, size int64) {
	add := func(name string, info fs.FileInfo) {
		if !info.ModTime().Before(since) {
			files, size = append(files, filepath.ToSlash(name)), size+info.Size()
		}
	}
	for _, top := range names {
		if info, err := os.Stat(top); err == nil && !info.IsDir() {
			add(top, info)
		} else if err == nil {
			_ = filepath.WalkDir(top+"/", func(name string, _ fs.DirEntry, err error) error {
				if err != nil {
					files = append(files, name) // reading it will report the error
				} else if filepath.Ext(name) == ".jsonl" {
					if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
						add(name, info)
					}
				}
				return nil
			})
		}
	}
	return files, size
}
