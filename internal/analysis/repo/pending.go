package repo

import "strings"

// Origins returns the revisions to which giving up a rebase, a series of picks or a bisection goes back,
// and those between which a bisection moves.
func (r *Repo) Origins() (revisions []string) {
	files := []string{"rebase-merge/orig-head", "rebase-apply/orig-head", "sequencer/head", "BISECT_START"}
	for _, file := range files {
		revisions = append(revisions, strings.Fields(read(r.machine, r.GitDir+"/"+file))...)
	}
	bounds, _ := r.machine.ReadDir(r.GitDir + "/refs/bisect")
	for _, bound := range bounds {
		revisions = append(revisions, strings.Fields(read(r.machine, r.GitDir+"/refs/bisect/"+bound.Name()))...)
	}
	return revisions
}

// Remaining returns the commits that a rebase or a series of picks has yet to apply.
func (r *Repo) Remaining() (revisions []string) {
	for _, file := range []string{"rebase-merge/git-rebase-todo", "sequencer/todo"} {
		for line := range strings.Lines(read(r.machine, r.GitDir+"/"+file)) {
			if words := strings.Fields(line); len(words) > 1 && line[0] != '#' {
				revisions = append(revisions, words[1])
			}
		}
	}
	return revisions
}
