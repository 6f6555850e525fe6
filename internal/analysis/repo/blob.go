package repo

import (
	"crypto/sha1"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Blob returns the text of one version of a file.
func (r *Repo) Blob(id string) (string, error) {
	if r.blobs == nil {
		r.blobs = r.openObjects()
		r.blobs.withBlobs = true
	}
	found, err := r.blobs.get(id)
	if err == nil && found.kind != "blob" {
		return "", errCorrupt
	}
	return found.data, err
}

// BlobIn returns the text of a blob in a folder of SHA-1 objects, which need not be a repository's.
func BlobIn(m *paths.Machine, dir, id string) (string, error) {
	const spare = 16 * maxObjectBytes // for the chain of deltas of a large file
	o := &objects{machine: m, hashSize: sha1.Size, withBlobs: true, bytes: -spare}
	o.addDir(dir)
	found, err := o.load(id)
	return found.data, err
}
