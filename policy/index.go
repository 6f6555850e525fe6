package policy

import "strings"

// index files each rule under one token (a run of letters and digits) that all it matches must hold.
// A look-up then costs the same for ten rules as for ten thousand.
type index struct {
	// Each token has a chain of entries. Flat slices keep a long policy quick to load.
	newest  map[uint32]int32 // one more than the place of the token's last entry
	entries []indexEntry
	rest    []int32 // rules without such a token
	size    int
}

type indexEntry struct{ rule, older, length int32 }

func (x *index) length(token uint32) int32 {
	if at := x.newest[token]; at > 0 {
		return x.entries[at-1].length
	}
	return 0
}

// add files a rule under the rarest of the tokens in a pattern that no wildcard touches.
func (x *index) add(rule int, pattern string) {
	if end := strings.IndexAny(pattern, `[{\`); end >= 0 {
		pattern = pattern[:end] + "*"
	}
	var best uint32
	shortest, wild := int32(-1), func(at int) bool { return at >= 0 && at < len(pattern) && (pattern[at] == '*' || pattern[at] == '?') }
	eachToken(pattern, func(token uint32, start, end int) {
		if length := x.length(token); !wild(start-1) && !wild(end) && (shortest < 0 || length <= shortest) {
			best, shortest = token, length
		}
	})
	x.size++
	if shortest < 0 {
		x.rest = append(x.rest, int32(rule))
		return
	}
	x.entries = append(x.entries, indexEntry{int32(rule), x.newest[best], shortest + 1})
	x.newest[best] = int32(len(x.entries))
}

func newIndex(rules int) index {
	return index{newest: make(map[uint32]int32, rules), entries: make([]indexEntry, 0, rules)}
}

// lookUp appends the rules filed under the tokens of a text.
func (x *index) lookUp(rules []int32, text string) []int32 {
	if len(x.entries) > 0 {
		eachToken(text, func(token uint32, _, _ int) {
			for at := x.newest[token]; at > 0; at = x.entries[at-1].older {
				rules = append(rules, x.entries[at-1].rule)
			}
		})
	}
	return rules
}

// eachToken visits the FNV-1a hash of each token, in lower case.
func eachToken(text string, visit func(token uint32, start, end int)) {
	const offset, prime = 2166136261, 16777619
	hash, start := uint32(offset), 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) {
			if c := text[i] | 0x20; 'a' <= c && c <= 'z' || '0' <= text[i] && text[i] <= '9' {
				hash = (hash ^ uint32(c)) * prime
				continue
			}
		}
		if i > start {
			visit(hash, start, i)
		}
		hash, start = offset, i+1
	}
}
