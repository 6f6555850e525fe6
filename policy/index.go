package policy

import "strings"

// index files each rule under one token (a run of letters and digits) that all it matches must hold.
// A look-up then costs the same for ten rules as for ten thousand.
type index struct {
	byToken map[uint64][]int32
	rest    []int32 // rules without such a token
	size    int
}

// add files a rule under the rarest of the tokens in a pattern that no wildcard touches.
func (x *index) add(rule int, pattern string) {
	if end := strings.IndexAny(pattern, `[{\`); end >= 0 {
		pattern = pattern[:end] + "*"
	}
	var best uint64
	found, wild := false, func(at int) bool { return at >= 0 && at < len(pattern) && (pattern[at] == '*' || pattern[at] == '?') }
	eachToken(pattern, func(token uint64, start, end int) {
		if !wild(start-1) && !wild(end) && (!found || len(x.byToken[token]) <= len(x.byToken[best])) {
			best, found = token, true
		}
	})
	if x.size++; !found {
		x.rest = append(x.rest, int32(rule))
		return
	} else if x.byToken == nil {
		x.byToken = map[uint64][]int32{}
	}
	x.byToken[best] = append(x.byToken[best], int32(rule))
}

// lookUp appends the rules filed under the tokens of a text.
func (x *index) lookUp(rules []int32, text string) []int32 {
	if x.byToken != nil {
		eachToken(text, func(token uint64, _, _ int) { rules = append(rules, x.byToken[token]...) })
	}
	return rules
}

// eachToken visits the FNV-1a hash of each token, in lower case.
func eachToken(text string, visit func(token uint64, start, end int)) {
	const offset, prime = 14695981039346656037, 1099511628211
	hash, start := uint64(offset), 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) {
			if c := text[i] | 0x20; 'a' <= c && c <= 'z' || '0' <= text[i] && text[i] <= '9' {
				hash = (hash ^ uint64(c)) * prime
				continue
			}
		}
		if i > start {
			visit(hash, start, i)
		}
		hash, start = offset, i+1
	}
}
