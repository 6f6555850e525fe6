package program

import (
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// SQL follows statements, with the variables that the client may put into them.
func (r *run) SQL(b role.Binding) {
	if r.client == nil {
		r.client = lang.NewSQLVariables(r.values(role.SQLVariable), r.sqlTexts())
	}
	r.follow(b.Value, func(text string) lang.Findings { return r.client.Read(text, r.line.Spend) })
	streams := r.proc.Streams
	if b.Value != r.input() || word.Bounded(b.Value) {
		return
	}
	for _, source := range streams.Sources {
		r.writtenSQL(source.Effects)
	}
	if streams.Piped && !r.isCode { // no sandbox holds what the statements do to a server
		const note = "another command makes its SQL"
		r.part.Add(effect.Effect{Kind: effect.Unknown, Note: note, Cause: []string{word.Any}})
	}
}

// SQLFile follows a file of statements.
func (r *run) SQLFile(b role.Binding) {
	first := len(r.part.Effects)
	r.Read(b)
	r.writtenSQL(r.part.Effects[first:])
}

// writtenSQL looks for destruction in the text that the line itself has put into the files that some effects read.
func (r *run) writtenSQL(effects []effect.Effect) {
	for _, e := range effects {
		change, _ := r.call.View.Changed(e.Real)
		if e.Kind != effect.Read || change.Text == "" || !r.line.Spend(len(change.Text)/64) {
			continue
		}
		if warning := lang.SQL(change.Text).Destroys; warning != "" {
			r.destroys(warning, []string{word.Any})
		}
	}
}

// SQLVariable follows NAME=VALUE by itself, since the SQL that uses it may be in a file.
func (r *run) SQLVariable(b role.Binding) {
	_, value := lang.CutSQLVariable(b.Value)
	if warning := lang.SQL(value).Destroys; warning != "" {
		r.destroys(warning, []string{r.holderOf(value)})
	}
}

// sqlTexts returns all the SQL that the client is given.
func (r *run) sqlTexts() []string {
	texts := r.values(role.SQL)
	if r.use.Stdin == role.SQL && r.proc.Streams.In != nil {
		texts = append(slices.Clip(texts), r.input())
	}
	return texts
}
