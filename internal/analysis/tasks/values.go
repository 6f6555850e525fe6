package tasks

import (
	"errors"
	"iter"
	"maps"
	"slices"
)

var errUnparsed = errors.New("it does not parse")

// items returns a decoded list, or a lone value as a list of one.
func items(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

// texts returns the strings among the items of a decoded value.
func texts(value any) (all []string) {
	for _, item := range items(value) {
		if text, ok := item.(string); ok {
			all = append(all, text)
		}
	}
	return all
}

// field returns a member of a decoded table, or nil.
func field(value any, key string) any {
	table, _ := value.(map[string]any)
	return table[key]
}

// members yields the members of a decoded table, in the order of their keys.
func members(value any) iter.Seq2[string, any] {
	table, _ := value.(map[string]any)
	return func(yield func(string, any) bool) {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			if !yield(key, table[key]) {
				return
			}
		}
	}
}
