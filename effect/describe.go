package effect

import "github.com/toolgate/toolgate/internal/base/word"

// Describe says in a few words what the effect does. It spells paths through short.
func (e *Effect) Describe(short func(path string) string) string {
	text := e.Kind.phrase()
	switch {
	case e.Kind == None && e.Note != "": // such as "run by make", where the effects are the outer command's
		return word.Show(e.Note)
	case e.Kind == Fetch && e.Host == "" && e.Note == "":
		text = "asks a server or a service for data"
	case e.Kind == Network && e.Host == "" && e.Note == "":
		text = "may send data to a server or a service, or change it"
	case e.Kind.IsAccess() && e.Path != "":
		if e.Filtered {
			text += " matching files in"
		} else if e.Tree {
			text += " all of"
		}
		text += " " + short(e.Path)
		if e.Real != e.Path && e.Real != "" {
			text += " (really " + short(e.Real) + ")"
		}
	case e.Host != "":
		text += " " + e.Host
	case e.Name != "":
		text += " " + e.Name
	case e.Path != "" && !e.InWriteRoot():
		text += " in " + short(e.Path)
	}
	if e.Kind == Destroy && e.Warning != "" {
		text += ": " + e.Warning
	} else if e.Note != "" {
		text += ": " + e.Note
	}
	return word.Show(text)
}

// phrase words a kind for a person.
func (k Kind) phrase() string {
	switch k {
	case None:
		return "no effect"
	case Touch:
		return "read or write"
	case Code:
		return "project code"
	case Git:
		return "local git"
	case Near:
		return "lookup"
	case Run:
		return "other program or tool"
	case Agent:
		return "subagent"
	case Machine:
		return "acts on the machine"
	case Unknown:
		return "undetermined"
	case Destroy:
		return "destructive"
	case Unparsed:
		return "cannot be followed"
	}
	return string(k)
}

// Shown returns the guard's name for a person.
func (g Guard) Shown() string {
	if g == Implant {
		return "autorun"
	}
	return string(g)
}
