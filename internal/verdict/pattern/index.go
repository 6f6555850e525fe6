package pattern

import "strings"

// Index files each rule under one token (a run of letters and digits) that all it matches must hold.
// A look-up then costs the same for ten rules as for ten thousand.
type Index struct {
	// Unfiled holds the rules without such a token, which must always be tried.
	Unfiled []int32

	// Each token has a chain of entries. Flat slices keep a long policy quick to load.
	newest  map[uint32]int32 // one more than the place of the token's last entry
	entries []indexEntry
}

type indexEntry struct {
	rule   int32
	older  int32 // one more than the place of the entry before it in the chain
	length int32 // of the chain, up to here
}

// NewIndex returns an index with room for so many rules.
func NewIndex(rules int) Index {
	return Index{newest: make(map[uint32]int32, rules), entries: make([]indexEntry, 0, rules)}
}

// Empty reports whether no rule has been added.
func (x *Index) Empty() bool { return len(x.entries) == 0 && len(x.Unfiled) == 0 }

// Add files a rule under the rarest of the tokens in a glob that no wildcard touches.
func (x *Index) Add(rule int32, glob string) {
	glob = decomposed(glob)
	if end := strings.IndexAny(glob, `[{\`); end >= 0 {
		glob = glob[:end] + "*"
	}
	var best uint32
	shortest := int32(-1)
	eachToken(glob, func(token uint32, start, end int) {
		if isWild(glob, start-1) || isWild(glob, end) {
			return
		}
		if length := x.chainLength(token); shortest < 0 || length <= shortest {
			best = token
			shortest = length
		}
	})
	if shortest < 0 {
		x.Unfiled = append(x.Unfiled, rule)
		return
	}
	x.entries = append(x.entries, indexEntry{rule: rule, older: x.newest[best], length: shortest + 1})
	x.newest[best] = int32(len(x.entries))
}

// LookUp appends the rules filed under the tokens of a text.
func (x *Index) LookUp(rules []int32, text string) []int32 {
	if len(x.entries) == 0 {
		return rules
	}
	eachToken(decomposed(text), func(token uint32, _, _ int) {
		for at := x.newest[token]; at > 0; at = x.entries[at-1].older {
			rules = append(rules, x.entries[at-1].rule)
		}
	})
	return rules
}

func (x *Index) chainLength(token uint32) int32 {
	if at := x.newest[token]; at > 0 {
		return x.entries[at-1].length
	}
	return 0
}

func isWild(glob string, at int) bool {
	if at < 0 || at >= len(glob) {
		return false
	}
	return glob[at] == '*' || glob[at] == '?'
}

// lowerBit turns an ASCII letter into lower case, and leaves a digit as it is.
const lowerBit = 0x20

// eachToken visits the FNV-1a hash of each token, in lower case.
func eachToken(text string, visit func(token uint32, start, end int)) {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	start := 0
	for i := 0; i <= len(text); i++ {
		if i < len(text) && isAlphanumeric(text[i]) {
			hash = (hash ^ uint32(text[i]|lowerBit)) * prime
			continue
		}
		if i > start {
			visit(hash, start, i)
		}
		hash = offset
		start = i + 1
	}
}

func isAlphanumeric(c byte) bool {
	isLetter := 'a' <= c|lowerBit && c|lowerBit <= 'z'
	return isLetter || '0' <= c && c <= '9'
}
