package mcpgate

import (
	"crypto/rand"
	"maps"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
)

const (
	inputRequired = "input_required"
	questionKey   = "toolgate"
	statePrefix   = "toolgate-"
	roundLasts    = 10 * time.Minute
	maxRounds     = 1000
)

// retry is what a client adds to a call when it comes back with answers.
type retry struct {
	state     string
	responses jsontext.Value
}

// round is a call that the client is to make again: with the answer to the gate's question, or with those to the
// server's own.
type round struct {
	state    string
	shown    *mcp.ElicitParams
	approved bool
	isPassed bool // the state is the server's, which may be another gate
	answer   *mcp.ElicitResult
	carried  retry // what the call held for the server when the gate stopped it
	expires  time.Time
}

// rounds keeps each round for one use, by the very call that it belongs to.
type rounds struct {
	mutex sync.Mutex
	open  map[string]*round
}

func roundKey(v *verdict, state string) string {
	args := jsontext.Value(v.args).Clone()
	_ = args.Format(jsontext.ReorderRawObjects(true)) // or else they must come back as they were sent
	return digest(state, v.call.Session, v.call.Tool, v.call.GrantKey, string(args))
}

func (r *rounds) keep(v *verdict, kept *round) {
	key := roundKey(v, kept.state)
	now := time.Now()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	maps.DeleteFunc(r.open, func(_ string, old *round) bool {
		return now.After(old.expires) || len(r.open) >= maxRounds
	})
	kept.expires = now.Add(roundLasts)
	put(&r.open, key, kept)
}

// ask opens a round for the gate's question.
func (r *rounds) ask(v *verdict, question *mcp.ElicitParams) *round {
	asked := &round{state: statePrefix + rand.Text(), shown: question, carried: v.retry}
	r.keep(v, asked)
	return asked
}

// pass notes that the server's result asks for a call to come back. An approved call then needs no second prompt, and
// the state of another gate is not taken for this one's.
func (r *rounds) pass(v *verdict, state string) {
	switch {
	case v.round != nil && v.round.approved:
		r.keep(v, &round{state: state, shown: v.round.shown, approved: true, isPassed: true})
	case strings.HasPrefix(state, statePrefix):
		r.keep(v, &round{state: state, isPassed: true})
	}
}

// hasShown reports whether a question was put in this round, or was approved before it. The round may be nil.
func (r *round) hasShown(question *mcp.ElicitParams) bool {
	return r != nil && r.shown != nil && r.shown.Message == question.Message
}

// resume closes and returns the round that a call takes up, if any.
// It leaves in the call only what is meant for the server.
func (r *rounds) resume(v *verdict) *round {
	given := v.retry
	if given.state == "" && given.responses == nil {
		return nil
	}
	key := roundKey(v, given.state)
	r.mutex.Lock()
	found := r.open[key]
	delete(r.open, key)
	r.mutex.Unlock()
	if found != nil && time.Now().After(found.expires) {
		found = nil
	}
	isPassed := found != nil && found.isPassed
	if strings.HasPrefix(given.state, statePrefix) && !isPassed {
		v.retry = retry{}
		if found != nil {
			v.retry = found.carried
			_ = json.Unmarshal(mcpwire.Member(given.responses, questionKey), &found.answer) // no answer is a refusal
		}
	}
	return found
}

// result is the answer to a call that sends the client off with the question.
func (r *round) result() ([]byte, error) {
	return json.Marshal(map[string]any{
		"resultType":    inputRequired,
		"requestState":  r.state,
		"inputRequests": mcp.InputRequestMap{questionKey: r.shown},
	})
}
