package layers

import (
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
)

// trustFile maps each trusted file to the SHA-256 of its contents.
func trustFile() state.File[map[string]string] {
	return state.File[map[string]string]{Path: paths.Local.StateDir() + "/trust.json", Version: 1}
}

// SetTrust pins the contents of files as they were read, or withdraws their trust.
func SetTrust(files []File, trusted bool) error {
	return trustFile().Update(func(pinned *map[string]string) error {
		if *pinned == nil {
			*pinned = map[string]string{}
		}
		for _, file := range files {
			delete(*pinned, file.key)
			if trusted {
				(*pinned)[file.key] = file.hash
			}
		}
		return nil
	})
}

// markUntrusted marks the files whose contents are not those that the user has pinned.
func markUntrusted(files []File) error {
	if len(files) == 0 {
		return nil
	}
	pinned, err := trustFile().Read()
	for _, file := range files {
		file.Untrusted = pinned[file.key] != file.hash
	}
	return err
}
