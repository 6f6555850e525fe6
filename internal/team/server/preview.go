package server

import (
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/subject"
	"github.com/toolgate/toolgate/policy"
)

// previewed is what a draft would have changed about the latest calls.
type previewed struct {
	Judged  int     `json:"judged"`
	Flipped int     `json:"flipped"`
	Flips   []*flip `json:"flips"` // one for each distinct call, up to a limit
}

// flip is a call that the draft gives another verdict, and how often it was made.
type flip struct {
	Call   string         `json:"call"`
	Before policy.Verdict `json:"before"`
	After  policy.Verdict `json:"after"`
	Why    string         `json:"why"`
	Count  int            `json:"count"`
}

// preview judges recorded calls under the policy in force and under a draft.
// Members' own rules are not known here, and play no part.
func (s *Server) preview(r *request) (any, error) {
	const pages, pageSize = 10, 500
	_, after, err := r.readDraft()
	if err != nil {
		return nil, err
	}
	after.Name = "the draft"
	after.Team = &policy.Team{}
	current, err := s.store.Policy(r.Context(), 0)
	if err != nil {
		return nil, err
	}
	before, _ := contentsOf(&current).Layer() // one that is no longer valid must not keep its repair from being tried
	result := new(previewed)
	query := store.Query{Limit: pageSize}
	for range pages {
		var page []store.Record
		page, query.Before, err = s.store.Entries(r.Context(), query)
		if err != nil {
			return nil, err
		}
		for i := range page {
			result.compare(&page[i], before, after)
		}
		if query.Before == (store.Position{}) {
			break
		}
	}
	return result, nil
}

// compare judges one recorded call under both layers. A layer before of nil denies it.
func (p *previewed) compare(record *store.Record, before, after *policy.Layer) {
	defer func() { _ = recover() }() // a device may record parts that no engine would make; they go unjudged
	entry, err := audit.Decode(record.Entry)
	if err != nil || len(entry.Parts) == 0 || entry.Step == policy.StepCommand {
		return
	}
	args, _ := jsonobj.Parse(entry.Args) // without them, no rule about a parameter matches
	call := subject.Call{Tool: entry.Tool, Args: args, Parts: entry.Parts}
	place := policy.Place{Home: record.Home, Workspaces: []string{entry.Workspace}}
	request := call.Request(place, entry.Mode, entry.Plan)
	now := decide.Strictest(decide.Findings(policy.New(after), request))
	was := policy.Deny
	if before != nil {
		was = decide.Strictest(decide.Findings(policy.New(before), request)).Verdict
	}
	p.Judged++
	if was == now.Verdict {
		return
	}
	found := &flip{Call: now.Part.Text, Before: was, After: now.Verdict, Why: now.Why(place), Count: 1}
	if found.Call == entry.Tool {
		found.Call += ": " + now.Effect.Describe(place.Short)
	}
	p.add(found)
}

// add counts a flip, and lists it if it is new.
func (p *previewed) add(found *flip) {
	const maxFlips = 100
	p.Flipped++
	for _, known := range p.Flips {
		if known.Call == found.Call && known.Before == found.Before && known.After == found.After {
			known.Count++
			return
		}
	}
	if len(p.Flips) < maxFlips {
		p.Flips = append(p.Flips, found)
	}
}
