package store

import (
	"context"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Count is how many calls got a verdict in an hour.
type Count struct {
	Hour    Time   `json:"hour"`
	Verdict string `json:"verdict"`
	Count   int64  `json:"count"`
}

// Counts lists the figures of a member, or for "" of the team, from the hour of a moment on.
func (s *Store) Counts(ctx context.Context, member string, since Time) ([]Count, error) {
	const query = `SELECT hour, verdict, count FROM counts WHERE member = ? AND hour >= ? ORDER BY hour, verdict`
	fields := func(c *Count) []any { return []any{&c.Hour, &c.Verdict, &c.Count} }
	return list(ctx, s.read, fields, query, member, hourOf(since))
}

// Record is an entry in the trail.
type Record struct {
	Member string         `json:"member"`
	Device string         `json:"device"`
	Home   string         `json:"-"`
	Entry  jsontext.Value `json:"entry"`
	at     Position
}

// Query picks entries. Its zero fields pick all.
type Query struct {
	Member, Verdict string
	Text            string // words that must all occur, in any letter case
	Since           Time
	Before          Position
	Limit           int
}

// searchWindow is how many entries one page looks through,
// so that a rare word costs no more at a time than a common one.
const searchWindow = 5000

// filter is the conditions on the entries' table, with their arguments.
type filter struct {
	since      Time
	conditions string
	args       []any
}

func (f *filter) and(condition string, args ...any) {
	f.conditions += ` AND ` + condition
	f.args = append(f.args, args...)
}

// newestFirst returns the query for some columns of the entries that pass.
func (f *filter) newestFirst(columns string, limit, offset int) (query string, args []any) {
	query = `SELECT ` + columns + ` FROM entries WHERE time >= ?` + f.conditions +
		` ORDER BY time DESC, id DESC LIMIT ? OFFSET ?`
	return query, slices.Concat([]any{f.since}, f.args, []any{limit, offset})
}

// indexed returns those of the query's conditions that an index serves. No index has both member and verdict.
func (q *Query) indexed() *filter {
	f := &filter{since: q.Since}
	if q.Before != (Position{}) {
		f.and(`(time, id) < (?, ?)`, q.Before.Time, q.Before.ID)
	}
	if q.Member != "" {
		f.and(`member = ?`, q.Member)
	} else if q.Verdict != "" {
		f.and(`verdict = ?`, q.Verdict)
	}
	return f
}

// Entries returns a page of the trail, newest first, and where the next starts: nowhere, if the position is zero.
// A page of a search may be short, or empty, and still have a next.
func (s *Store) Entries(ctx context.Context, q Query) (page []Record, next Position, err error) {
	f := q.indexed()
	words := strings.Fields(fold(q.Text))
	seeksVerdict := q.Verdict != "" && q.Member != ""
	if len(words) > 0 || seeksVerdict {
		next, err = s.narrowToWindow(ctx, f)
		if err != nil {
			return nil, next, err
		}
		f.and(`? IN ('', verdict)`, q.Verdict)
	}
	hasWord := `instr(words, ?) > 0`
	if s.read.postgres {
		hasWord = `strpos(words, ?) > 0`
	}
	for _, word := range words {
		f.and(hasWord, word)
	}

	fields := func(r *Record) []any {
		return []any{&r.at.Time, &r.at.ID, &r.Member, &r.Device, &r.Home, (*[]byte)(&r.Entry)}
	}
	query, args := f.newestFirst(`time, id, member, device, home, body`, q.Limit+1, 0)
	page, err = list(ctx, s.read, fields, query, args...)
	if len(page) > q.Limit {
		page = page[:q.Limit]
		next = page[q.Limit-1].at
	}
	return page, next, err
}

// narrowToWindow limits a filter to the newest entries that pass it. It returns the oldest of those, unless all fit.
func (s *Store) narrowToWindow(ctx context.Context, f *filter) (Position, error) {
	fields := func(p *Position) []any { return []any{&p.Time, &p.ID} }
	query, args := f.newestFirst(`time, id`, 1, searchWindow-1)
	found, err := list(ctx, s.read, fields, query, args...)
	if err != nil || len(found) == 0 {
		return Position{}, err
	}
	edge := found[0]
	f.since = edge.Time
	f.and(`(time, id) >= (?, ?)`, edge.Time, edge.ID)
	return edge, nil
}
