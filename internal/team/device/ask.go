package device

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/policy"
)

const defaultTimeout = 5 * time.Minute

// Question is a call that asks, as the engine has judged it.
type Question struct {
	Tool, Dir, Session string
	Args               []byte

	Summary, Preview, Reason, Warning string
	Parts                             []effect.Part
	Findings                          []policy.Finding
	Place                             policy.Place
	Approval                          policy.Approval
}

// Ask puts a question to the team's approvers. It returns only an answer that is signed for this request, call and device.
func (s *Seat) Ask(ctx context.Context, q *Question) (*claim.Approval, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(q.Approval.Timeout, defaultTimeout))
	defer cancel()
	deadline, _ := ctx.Deadline()
	ask := q.request(time.Until(deadline))
	token, err := s.Courier.Ask(ctx, ask)
	if ctx.Err() != nil {
		return nil, fmt.Errorf("nobody answered at %s in time: %w", s.URL, ctx.Err())
	}
	if err != nil {
		return nil, err
	}
	answer := new(claim.Approval)
	if err := s.recheck(token, answer); err != nil {
		return nil, err
	}
	return answer, answer.Answers(ask.ID, ask.CallHash)
}

// request is the question as it may leave the machine.
func (q *Question) request(wait time.Duration) *wire.Ask {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q ", q.Tool, q.Dir, q.Session)
	for _, part := range q.Parts { // a host's own tool may say more than its arguments do
		fmt.Fprintf(hash, "%q %#v ", part.Text, part.Effects)
	}
	hash.Write(q.Args)
	ask := &wire.Ask{
		ID: strings.ToLower(rand.Text()), CallHash: hex.EncodeToString(hash.Sum(nil)),
		Seconds: max(1, int(wait.Round(time.Second).Seconds())), SecondPerson: q.Approval.SecondPerson,
		Tool: audit.Text(q.Tool), Summary: audit.Text(q.Summary), Dir: audit.Text(q.Dir),
		Reason: audit.Text(q.Reason), Warning: audit.Text(q.Warning), Preview: redact.Text(q.Preview),
	}
	if len(q.Place.Workspaces) > 0 {
		ask.Repository = audit.Text(cmp.Or(Remotes(q.Place.Workspaces[0])...))
		ask.Dir = cmp.Or(ask.Dir, audit.Text(q.Place.Workspaces[0]))
	}
	if first, _, more := strings.Cut(ask.Preview, "\n"); more && audit.WritesSecret(q.Parts) {
		ask.Preview, ask.Cut = first+"\n"+redact.Mask, true
	}
	if len(ask.Preview) > wire.MaxPreview {
		ask.Preview, ask.Cut = strings.ToValidUTF8(ask.Preview[:wire.MaxPreview], ""), true
	}
	findings := slices.DeleteFunc(slices.Clone(q.Findings), func(f policy.Finding) bool { return f.Effect.Kind == effect.None && f.Verdict == policy.Allow })
	slices.SortStableFunc(findings, func(a, b policy.Finding) int { return cmp.Compare(a.Verdict, b.Verdict) })
	for _, f := range findings[:min(len(findings), wire.MaxEffects)] {
		ask.Effects = append(ask.Effects, wire.Effect{Verdict: f.Verdict, Text: audit.Text(f.Effect.Describe(q.Place.Short)), Part: audit.Text(f.Part.Text)})
	}
	ask.Cut = ask.Cut || len(findings) > wire.MaxEffects
	return ask
}
