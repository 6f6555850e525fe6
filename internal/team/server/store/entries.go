package store

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/record/audit"
)

// Batch is entries from one device.
type Batch struct {
	Member, Device, Home string
	rows                 []row
}

type row struct {
	Position
	verdict, words, body string
}

// Position is an entry's place in the trail.
type Position struct {
	Time Time
	ID   string
}

// Add puts an entry, and the JSON that it was read from, into the batch.
func (b *Batch) Add(e *audit.Entry, body []byte) {
	const maxArgs = 2 << 10
	texts := []string{e.Tool, e.Agent, e.Session, e.Workspace, b.Device, e.AnsweredBy, e.Reason, e.Warning, string(e.Args[:min(len(e.Args), maxArgs)])}
	for _, part := range e.Parts {
		if !strings.Contains(e.Reason, part.Text) {
			texts = append(texts, part.Text)
		}
	}
	b.rows = append(b.rows, row{Position{Time(e.Time.UnixMicro()), e.ID}, e.Verdict.String(), fold(strings.Join(texts, "\n")), string(body)})
}

// fold makes text fit for searching, and for PostgreSQL.
func fold(text string) string {
	return strings.ReplaceAll(strings.ToLower(strings.ToValidUTF8(text, "")), "\x00", "")
}

// tally is what an entry adds one to.
type tally struct {
	time    Time
	verdict string
}

func hourOf(t Time) Time { return t - t%Time(time.Hour.Microseconds()) }

// AddEntries stores the entries that are new, all or none, and counts them.
func (s *Store) AddEntries(ctx context.Context, b *Batch) (stored int, err error) {
	// With rows always locked in one order, overlapping batches cannot deadlock.
	slices.SortFunc(b.rows, func(a, b row) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.ID, b.ID)) })
	insert := b.insertEach
	if s.write.postgres {
		insert = b.insertAll
	}
	err = s.transact(ctx, func(tx session) error {
		added, err := insert(ctx, tx)
		stored = len(added)
		if err != nil {
			return err
		}
		return addCounts(ctx, tx, b.Member, added)
	})
	return stored, err
}

func (b *Batch) insertEach(ctx context.Context, tx session) (added []tally, err error) {
	insert, err := tx.db.PrepareContext(ctx, `INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`)
	if err != nil {
		return nil, err
	}
	defer insert.Close()
	for _, r := range b.rows {
		// The transaction minds the context; here the driver would start a goroutine for each row to do so.
		result, err := insert.Exec(int64(r.Time), r.ID, b.Member, r.verdict, r.words, b.Device, b.Home, r.body)
		if err != nil {
			return nil, err
		}
		if n, _ := result.RowsAffected(); n > 0 {
			added = append(added, tally{r.Time, r.verdict})
		}
	}
	return added, nil
}

func (b *Batch) insertAll(ctx context.Context, tx session) ([]tally, error) {
	var times []int64
	var ids, verdicts, words, bodies []string
	for _, r := range b.rows {
		times, ids, verdicts = append(times, int64(r.Time)), append(ids, r.ID), append(verdicts, r.verdict)
		words, bodies = append(words, r.words), append(bodies, r.body)
	}
	return list(ctx, tx, func(t *tally) []any { return []any{&t.time, &t.verdict} },
		`INSERT INTO entries SELECT time, id, ?, verdict, words, ?, ?, body
		FROM unnest(?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[]) AS batch (time, id, verdict, words, body)
		ON CONFLICT DO NOTHING RETURNING time, verdict`, b.Member, b.Device, b.Home, times, ids, verdicts, words, bodies)
}

func addCounts(ctx context.Context, tx session, member string, added []tally) error {
	counts := map[tally]int{}
	for _, t := range added {
		counts[tally{hourOf(t.time), t.verdict}]++
	}
	inOrder := func(a, b tally) int { return cmp.Or(cmp.Compare(a.time, b.time), cmp.Compare(a.verdict, b.verdict)) }
	for _, t := range slices.SortedFunc(maps.Keys(counts), inOrder) {
		if _, err := tx.exec(ctx, `INSERT INTO counts VALUES ('', ?, ?, ?), (?, ?, ?, ?)
			ON CONFLICT (member, hour, verdict) DO UPDATE SET count = counts.count + excluded.count`,
			t.time, t.verdict, counts[t], member, t.time, t.verdict, counts[t]); err != nil {
			return err
		}
	}
	return nil
}

// dropEntries deletes old entries a few at a time, so that uploads need not wait for it.
func (s *Store) dropEntries(ctx context.Context, before Time) error {
	for {
		n, err := s.write.exec(ctx, `DELETE FROM entries WHERE (time, id) IN (SELECT time, id FROM entries WHERE time < ? LIMIT 5000)`, before)
		if err != nil {
			return err
		}
		if n == 0 {
			_, err = s.write.exec(ctx, `DELETE FROM counts WHERE hour < ?`, before)
			return err
		}
	}
}

// Count is how many calls got a verdict in an hour.
type Count struct {
	Hour    Time   `json:"hour"`
	Verdict string `json:"verdict"`
	Count   int64  `json:"count"`
}

// Counts lists the figures of a member, or for "" of the team, from the hour of a moment on.
func (s *Store) Counts(ctx context.Context, member string, since Time) ([]Count, error) {
	return list(ctx, s.read, func(c *Count) []any { return []any{&c.Hour, &c.Verdict, &c.Count} },
		`SELECT hour, verdict, count FROM counts WHERE member = ? AND hour >= ? ORDER BY hour, verdict`, member, hourOf(since))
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

// searchWindow is how many entries one page looks through, so that a rare word costs no more at a time than a common one.
const searchWindow = 5000

// Entries returns a page of the trail, newest first, and where the next starts: nowhere, if the position is zero.
// A page of a search may be short, or empty, and still have a next.
func (s *Store) Entries(ctx context.Context, q Query) (page []Record, next Position, err error) {
	where, args := `time >= ?`, []any{q.Since}
	and := func(condition string, values ...any) { where, args = where+` AND `+condition, append(args, values...) }
	if q.Before != (Position{}) {
		and(`(time, id) < (?, ?)`, q.Before.Time, q.Before.ID)
	}
	if q.Member != "" {
		and(`member = ?`, q.Member)
	}
	words := strings.Fields(fold(q.Text))
	// Only the index's own conditions shape the window. With a member, the verdict is sought like a word.
	if q.Verdict != "" && q.Member == "" {
		and(`verdict = ?`, q.Verdict)
	}
	const newestFirst = ` ORDER BY time DESC, id DESC LIMIT ? OFFSET ?`
	if len(words) > 0 || q.Verdict != "" && q.Member != "" {
		edge, err := list(ctx, s.read, func(p *Position) []any { return []any{&p.Time, &p.ID} },
			`SELECT time, id FROM entries WHERE `+where+newestFirst, append(slices.Clip(args), 1, searchWindow-1)...)
		if err != nil {
			return nil, next, err
		}
		if len(edge) > 0 {
			next, args[0] = edge[0], edge[0].Time
			and(`(time, id) >= (?, ?)`, next.Time, next.ID)
		}
		and(`? IN ('', verdict)`, q.Verdict)
	}
	for _, word := range words {
		and(map[bool]string{false: `instr`, true: `strpos`}[s.read.postgres]+`(words, ?) > 0`, word)
	}
	page, err = list(ctx, s.read, func(r *Record) []any {
		return []any{&r.at.Time, &r.at.ID, &r.Member, &r.Device, &r.Home, (*[]byte)(&r.Entry)}
	},
		`SELECT time, id, member, device, home, body FROM entries WHERE `+where+newestFirst, append(args, q.Limit+1, 0)...)
	if len(page) > q.Limit {
		page, next = page[:q.Limit], page[q.Limit-1].at
	}
	return page, next, err
}
