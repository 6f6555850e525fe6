package repo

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

// Unstaged returns the id that the index has for a file, if the file on disk differs.
func (r *Repo) Unstaged(name string) []string {
	e := r.theIndex().find(name)
	if e == nil || !r.Changed(name) {
		return nil
	}
	return []string{e.id()}
}
