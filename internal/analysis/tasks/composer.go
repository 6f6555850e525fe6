package tasks

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// composerScripts is the book of composer.
type composerScripts struct {
	reader
	configs []config
}

// Composer reads the scripts of the nearest composer.json.
func Composer(request *Request) Book {
	c := &composerScripts{reader: reader{Request: request}}
	if c.Getenv("COMPOSER") != "" {
		c.doubt(errUnknownFiles)
	}
	c.configs = c.nearest("composer.json", decodeJSON)
	return c
}

// Find completes a name that no script has, as composer does: in any letter case, and between its colons too.
func (c *composerScripts) Find(name string) []Task {
	if found := c.matching(func(own string) bool { return own == name }); found != nil {
		return found
	}
	pattern := strings.ReplaceAll(strings.ToLower(name), ":", "*:") + "*"
	return c.matching(func(own string) bool { return word.Match(pattern, strings.ToLower(own)) })
}

func (c *composerScripts) matching(fits func(name string) bool) (found []Task) {
	for _, file := range c.configs {
		for name, value := range c.scan(field(file.table, "scripts")) {
			aliases := texts(field(field(file.table, "scripts-aliases"), name))
			if fits(name) || slices.ContainsFunc(aliases, fits) {
				found = append(found, composerTask(name, file.dir, value))
			}
		}
	}
	return found
}

func composerTask(name, dir string, value any) Task {
	task := Task{Name: name, Dir: dir}
	steps := texts(value)
	for _, step := range members(value) {
		steps = append(steps, texts(step)...)
	}
	for _, step := range steps {
		step = strings.NewReplacer("@no_additional_args", "", "@additional_args", "").Replace(step)
		command, isReference := strings.CutPrefix(step, "@")
		first, _, hasArguments := strings.Cut(command, " ")
		switch {
		case first == "putenv", !hasArguments && strings.Contains(first, "::"): // the latter is a method in PHP
		case !isReference, first == "php", first == "composer":
			task.Scripts = append(task.Scripts, command)
		case hasArguments:
			task.Scripts = append(task.Scripts, "composer run-script "+strings.Replace(command, " ", " -- ", 1))
		default:
			task.Needs = append(task.Needs, first)
		}
	}
	return task
}
