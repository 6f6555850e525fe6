package program

import (
	"cmp"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

// AsksService is the note of a query that goes to a daemon or a database.
const AsksService = "asks a service"

// does records an effect that the spec names.
func (r *run) does(action catalog.Action) {
	text := action.Text
	switch action.Effect {
	case catalog.DoesQuery: // it is what remains when there is no other effect
	case catalog.DoesUncatalogued, catalog.DoesDestroyFar: // other steps look for these
	case catalog.DoesService: // a <host> that names another machine adds its own effect
		r.part.Add(effect.Effect{Kind: effect.Query, Note: AsksService})
	case catalog.DoesRetouch:
		r.part.KeepsText = true
	case catalog.DoesCode:
		r.runsCode(text)
	case catalog.DoesGit:
		r.addHere(effect.Git, text)
	case catalog.DoesRun:
		r.runsOther(text, r.isLocalJob())
	case catalog.DoesNetwork:
		r.addHere(effect.Network, text)
	case catalog.DoesForge, catalog.DoesNear:
		if !r.has(role.Remote) && !r.has(role.Push) { // whose handler knows better
			r.forge(action.Effect == catalog.DoesNear)
		}
	case catalog.DoesFetch:
		r.part.Add(effect.Effect{Kind: effect.Fetch, Note: text})
	case catalog.DoesMachine:
		r.part.Add(effect.Effect{Kind: effect.Machine, Note: text})
	case catalog.DoesUnknown:
		r.part.Add(effect.Effect{Kind: effect.Unknown, Note: text, Cause: r.cause(action.Cause), Confinable: true})
	case catalog.DoesConfinable:
		r.markConfinable()
	case catalog.DoesDestroy:
		r.destroys(text, r.cause(action.Cause))
	case catalog.DoesWipe:
		r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: text, Guard: effect.Catastrophe})
	case catalog.DoesSecret:
		r.part.Add(effect.Effect{Kind: effect.Query, Note: cmp.Or(text, "prints credentials"), Guard: effect.Secret})
	case catalog.DoesImplant:
		r.part.Add(effect.Effect{Kind: effect.Run, Note: text, Guard: effect.Implant})
	case catalog.DoesSelf:
		r.part.Add(effect.Effect{Kind: effect.Run, Note: text, Guard: effect.Self})
	case catalog.DoesPowerShell:
		r.invoke(PowerShell)
	case catalog.DoesCmd:
		r.invoke(Cmd)
	default:
		r.unhandled("effect", string(action.Effect))
	}
}

// addHere records an effect that depends on the directory in which the program runs.
func (r *run) addHere(kind effect.Kind, note string) {
	r.part.In(r.proc.Dir, effect.Effect{Kind: kind, Note: note})
}

// runsOther records a program of which nothing is known, but that it is not the project's code.
func (r *run) runsOther(note string, confinable bool) {
	r.part.In(r.proc.Dir, effect.Effect{Kind: effect.Run, Note: note, Confinable: confinable})
}

// markConfinable says of the last effect that it may happen in the sandbox.
func (r *run) markConfinable() {
	if count := len(r.part.Effects); count > 0 {
		r.part.Effects[count-1].Confinable = true
	}
}

func (r *run) runsCode(note string) {
	r.isCode = true
	r.addHere(effect.Code, note)
}

func (r *run) destroys(warning string, cause []string) {
	r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: warning, Cause: cause})
}

// cause returns the words that an allow rule must spell, which are never none.
func (r *run) cause(words []string) []string {
	return blurred(append([]string{r.part.Command.Words[0]}, words...))
}

// PID follows a process that gets a signal.
func (r *run) PID(b role.Binding) {
	if !word.Known(b.Value) && r.line.Captures {
		const note = "signals processes that it has looked up"
		r.part.Add(effect.Effect{Kind: effect.Machine, Note: note, Confinable: true})
	}
}
