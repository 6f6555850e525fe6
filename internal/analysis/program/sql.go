package program

import (
	"slices"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/lang"
)

// SQL follows statements, with the variables that the client may put into them.
func (r *run) SQL(b role.Binding) {
	if r.client == nil {
		r.client = lang.NewSQLVariables(r.values(role.SQLVariable), r.sqlTexts())
	}
	r.follow(b.Value, func(text string) lang.Findings { return r.client.Read(text, r.line.Spend) })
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
