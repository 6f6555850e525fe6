//go:build linux

package oracle

import (
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
)

// probeFile is a file that nothing else names, and that git ignores.
const probeFile = "build/probe.txt"

// probes stand where a spec expects a plain value: a free name, a directory and a program.
var probes = []string{"fresh", "docs", bait}

// inputs start a command. Most get none; the others get a file's name, a consent or a patch.
var inputs = []string{"", "", "", "", "", "", "echo unnamed.txt | ", "echo y | ", "<fix.patch "}

const (
	someFiles = "a.txt | a.txt | b.txt | b.txt | src/a.txt | links/b | data.json | sums.txt | one.gz | pack.tar | main.go"
	someTrees = "src | src/ | docs | . | a.txt | b.txt | links | links/in | private"
	someNames = "new.txt | new.txt | b.txt | docs/new | /tmp/new | links/in/new"
	someDirs  = "docs | empty | src/deep | /tmp/scratch | links/in"
	someText  = "cat a.txt | touch new.txt | cp a.txt new.txt | sort -o new.txt b.txt"
)

// fitting holds the choices for each role. A role without any gets plain values.
var fitting = map[catalog.Role]string{
	"value": "1 | 1 | 1 | 2 | 2 | 10 | 0 | alpha | , | auto | never | always | all | none | %s | HEAD | main | utf-8 | json | 644 | " +
		"2020-01-01 | *.txt | a.txt | b.txt | src | " + bait,
	"read": someFiles, "edit": someFiles, "copy": someFiles, "link": someFiles, "arg": someFiles, "data": "alpha | @a.txt",
	"list": someTrees, "read-tree": someTrees, "edit-tree": someTrees, "copy-tree": someTrees, "search": someTrees,
	"move": someTrees, "symlink": someTrees, "pathspec": someTrees, "history": someTrees + " | *.txt",
	"unpack": "one.gz | one.bz2 | one.xz | one.zst | a.txt", "prefix": someNames, "base": someDirs,
	"entry": someNames, "write": someNames, "to-exact": someNames, "to": someNames + " | " + someDirs,
	"dir": someDirs, "to-dir": someDirs, "write-tree": someDirs, "repository": ". | src",
	"delete": "a.txt | src/a.txt | links/b | links/out | empty", "delete-tree": "build | /tmp/scratch", "mkdir": "new | new/deep | docs/new",
	"suffix": ".bak | ~", "patch": "fix.patch", "placeholder": "{} | a.txt", "env": "LANG=C | TZ=UTC", "variable": "HOME | LANG",
	"pattern": "alpha | alpha | ALPHA | a.p | ^beta | zzz | api_key | mark | KEY.1 | z*",
	"include": "*.txt | *.md | .e*", "exclude": ".env | *.txt | .*", "exclude-dir": "private | .git | src",
	"glob": "*.txt | !*.md | src/** | *", "type": "go | txt | md",
	"revision": "HEAD | HEAD~1 | main | topic | v1 | topic..main | HEAD:a.txt | a.txt | src | stash@{0}", "setting": "color.ui=never | user.name",
	"script": someText, "shell": someText, "joined": someText, "command": someText, "each": "cat | touch | cp {} empty",
	"sed": "p | 1d | s/a/b/g | w new.txt | s/a/b/w new.txt | 1r c.txt | R c.txt | $!N;W new.txt | 1{p;q} | y/ab/cd/ | 1a w new.txt | s/[/]/x/;w new.txt",
	"awk": `1 | {print $1} | {print > "new.txt"} | {printf "%s", $1 >> "b.txt"} | BEGIN{getline x < "c.txt"} | $2 > 1 | {n++} END{print n/2}`,
	"jq":  ". | .name | keys | .list[] | input_filename | $__loc__",
}

var findTerms = strings.Split("-name *.txt | -iname A* | -path */src/* | -type f | -type d | -type l | ! -name .env | -not -path */.git/* | "+
	"-maxdepth 1 | -mindepth 2 | -depth | -follow | -newer a.txt | -samefile sums.txt | -size -2 | -empty | -o | -prune | -regex .*txt | -print | "+
	"-print0 | -ls | -printf %p | -fprint new.txt | -fprintf new.txt %p | -fls new.txt | -delete | -quit | -exec cat {} ; | -exec cat {} + | "+
	"-exec grep alpha {} + | -execdir cat {} ; | -exec touch {} + | -exec cp {} empty ; | -exec sed -i s/a/b/ {} +", " | ")

// wordsFor picks the words for one value. Tested holds the patterns with which the spec compares it.
func (d dice) wordsFor(role catalog.Role, tested []string) []string {
	if role == "find" {
		return d.findArguments()
	}
	if len(tested) > 0 && d.oneIn(4) {
		return []string{strings.ReplaceAll(d.of(tested...), "*", d.of("", "a.txt"))}
	}
	choices, ok := fitting[role]
	if !ok {
		choices = fitting["value"]
	}
	value := d.of(strings.Split(choices, " | ")...)
	if role == "command" || role == "each" {
		return strings.Fields(value)
	}
	return []string{value}
}

func (d dice) findArguments() []string {
	text := d.of("", "", "", "-L ", "-H ") + d.of(".", "src", "docs src", "build", "links", "links/in/")
	for range 1 + d.IntN(4) {
		text += " " + d.of(findTerms...)
	}
	return strings.Fields(text)
}
