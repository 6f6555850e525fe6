package server

import (
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/policy"
)

// previewed is what a draft would have changed about the latest calls.
type previewed struct {
	Judged  int     `json:"judged"`
	Flipped int     `json:"flipped"`
	Flips   []*flip `json:"flips"` // one for each distinct call, up to a limit
}

type flip struct {
	Call   string         `json:"call"`
	Before policy.Verdict `json:"before"`
	After  policy.Verdict `json:"after"`
	Why    string         `json:"why"`
	Count  int            `json:"count"`
}

// preview judges recorded calls under the policy in force and under a draft. Members' own rules are not known here, and play no part.
func (s *Server) preview(r *request) (any, error) {
	const pages, pageSize = 10, 500
	_, after, err := r.readDraft()
	if err != nil {
		return nil, err
	}
	after.Name, after.Team = "the draft", &policy.Team{}
	current, err := s.store.Policy(r.Context(), 0)
	if err != nil {
		return nil, err
	}
	before, _ := contentsOf(&current).Layer() // one that is no longer valid must not keep its repair from being tried
	result, query := new(previewed), store.Query{Limit: pageSize}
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

func (p *previewed) compare(record *store.Record, before, after *policy.Layer) {
	const maxFlips = 100
	defer func() { _ = recover() }() // a device may record parts that no engine would make; they go unjudged
	entry, err := audit.Decode(record.Entry)
	if err != nil || len(entry.Parts) == 0 || entry.Step == policy.StepCommand {
		return
	}
	args, _ := jsonobj.Parse(entry.Args) // without them, no rule about a parameter matches
	request := &policy.Request{
		Tool: entry.Tool, IsShell: toolname.ClassOf(entry.Tool) == toolname.Shell, Param: args.Scalars, Parts: entry.Parts,
		Place: policy.Place{Home: record.Home, Workspaces: []string{entry.Workspace}}, Mode: entry.Mode, Plan: entry.Plan,
	}
	was, now := policy.Deny, policy.Strictest(policy.New(after).Decide(request))
	if before != nil {
		was = policy.Strictest(policy.New(before).Decide(request)).Verdict
	}
	p.Judged++
	if was == now.Verdict {
		return
	}
	p.Flipped++
	found := &flip{Call: now.Part.Text, Before: was, After: now.Verdict, Why: now.Why(request.Place), Count: 1}
	if found.Call == entry.Tool {
		found.Call += ": " + now.Effect.Describe(request.Place.Short)
	}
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
