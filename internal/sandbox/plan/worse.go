package plan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// isPlainlyWorse reports whether a part is visibly more than opaque. A person gets to approve such a part whole.
func (s *survey) isPlainlyWorse(part *effect.Part) bool {
	isUngrantable := func(e effect.Effect) bool { return e.Guard != "" && e.Undetermined() }
	if has(part, effect.Destroy) || slices.ContainsFunc(part.Effects, isUngrantable) || s.mayDiscardWork(part) {
		return true
	}
	if part.Command == nil || !has(part, effect.Run, effect.Unknown) {
		return false
	}
	if !word.Known(part.Command.Words[0]) && (s.isDestructive() || s.namesDestroyer(part)) {
		return true
	}
	return slices.ContainsFunc(part.Command.Words, isRemoteURL) || s.wrapsWorse(part)
}

// mayDiscardWork reports whether a part writes unknown files from a patch in reverse or an archive of git's.
// That is a checkout of those files in another form.
func (s *survey) mayDiscardWork(part *effect.Part) bool {
	writesAny := func(e effect.Effect) bool {
		return e.Kind == effect.Write && e.Undetermined() && e.Zone != effect.Scratch
	}
	goesBack := func(other effect.Part) bool {
		job := gitJob(&other)
		return job == "archive" || (job == "diff" || job == "show") && hasFlag(&other, "-R")
	}
	if !slices.ContainsFunc(part.Effects, writesAny) {
		return false
	}
	return hasFlag(part, "--reverse") || slices.ContainsFunc(s.parts, goesBack)
}

// spellsDestruction reports whether a word of the line holds destructive shell text, alone or as a setting's value.
// An undetermined command may be that text, stored by an earlier step.
func (s *survey) spellsDestruction() bool {
	for _, part := range s.parts {
		if part.Command == nil {
			continue
		}
		for _, w := range part.Command.Words {
			text := word.Show(w)
			if name, value, isSetting := strings.Cut(text, "="); isSetting && !strings.Contains(name, " ") {
				text = value
			}
			if strings.Contains(text, " ") && (s.hasEffect(text, s.site().Dir, destroys) || s.startsDeletion(text)) {
				return true
			}
		}
	}
	return false
}

// startsDeletion reports whether text, or a string in it, begins a command that deletes whatever is put after it.
func (s *survey) startsDeletion(text string) bool {
	const maxPieces = 16
	deletes := func(e effect.Effect) bool { return e.Kind == effect.Delete }
	pieces := strings.FieldsFunc(text, func(r rune) bool { return r == '"' || r == '\'' })
	return slices.ContainsFunc(pieces[:min(len(pieces), maxPieces)], func(piece string) bool {
		name, _, hasRoom := strings.Cut(piece, " ")
		return hasRoom && isPlainName(name) && s.hasEffect(name+" a b", s.site().Dir, deletes)
	})
}

// namesDestroyer guesses an undetermined program from how it is written, as in ${RM:-rm} or $GIT.
// It reports whether that program would destroy with the part's arguments.
func (s *survey) namesDestroyer(part *effect.Part) bool {
	const maxGuesses = 4
	written, _, _ := strings.Cut(strings.ToLower(part.Text), " ")
	guesses := strings.FieldsFunc(written, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(guesses[:min(len(guesses), maxGuesses)], func(name string) bool {
		words := append([]string{name}, shownWords(part)[1:]...)
		return s.hasEffect(tasks.Quote(words), s.dirOf(part), destroys)
	})
}

func isPlainName(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func shownWords(part *effect.Part) (words []string) {
	for _, w := range part.Command.Words {
		words = append(words, word.Show(w))
	}
	return words
}

func isRemoteURL(w string) bool {
	isURL := strings.Contains(w, "://") && !strings.HasPrefix(w, "file:") && !strings.ContainsAny(w, " \n")
	host := access.Host(w)
	return isURL && word.Known(host) && !access.Loopback(host)
}

// wrapsWorse takes a part for an unknown wrapper, whose command starts at one of its first words or lies within one.
// It reports whether that command would destroy, or reach another machine.
func (s *survey) wrapsWorse(part *effect.Part) bool {
	const maxOwnWords = 12
	words := shownWords(part)
	dir := s.dirOf(part)
	for i := 1; i < min(len(words), maxOwnWords); i++ {
		isText := strings.Contains(words[i], " ") // which is more often prose, so only destruction counts
		mayStart := !isText && i+1 < len(words) && !strings.HasPrefix(words[i], "-")
		if isText && s.hasEffect(words[i], dir, destroys) {
			return true
		}
		if mayStart && s.hasEffect(tasks.Quote(words[i:]), dir, destroysOrLeaves) {
			return true
		}
	}
	return false
}

func (s *survey) hasEffect(line, dir string, test func(effect.Effect) bool) bool {
	passes := func(part effect.Part) bool { return slices.ContainsFunc(part.Effects, test) }
	return slices.ContainsFunc(s.evaluate(line, dir), passes)
}

func destroys(e effect.Effect) bool { return e.Kind == effect.Destroy }

// destroysOrLeaves passes over a word that merely happens to be a client's name.
func destroysOrLeaves(e effect.Effect) bool {
	connects := e.Kind == effect.Network || e.Kind == effect.Fetch
	isRemote := connects && !access.Loopback(e.Host) && !e.Confinable
	return destroys(e) || isRemote && e.Host+e.Note != ""
}

// dirOf returns where a part runs, or else the workspace.
func (s *survey) dirOf(part *effect.Part) string {
	if dirs := dirsOf(part, effect.Run); dirs != nil && word.Known(dirs[0]) {
		return dirs[0]
	}
	return s.site().Dir
}
