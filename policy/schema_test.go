package policy

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

type schema struct {
	Ref         string             `json:"$ref"`
	Enum        []string           `json:"enum"`
	Examples    []string           `json:"examples"`
	Items       *schema            `json:"items"`
	Properties  map[string]*schema `json:"properties"`
	Additional  jsontext.Value     `json:"additionalProperties"`
	Definitions map[string]*schema `json:"definitions"`
}

// The parser lists a table's keys when it meets an unknown one, and reads each value before it looks for what is missing.
func TestSchemaAgreesWithParser(t *testing.T) {
	var root schema
	if text, err := os.ReadFile("../docs/policy.schema.json"); err != nil {
		t.Fatal(err)
	} else if err := json.Unmarshal(text, &root); err != nil {
		t.Fatal(err)
	}
	var visit func(s *schema, document string) // the document has %s where the value stands
	visit = func(s *schema, document string) {
		if s.Ref != "" {
			s = root.Definitions[strings.TrimPrefix(s.Ref, "#/definitions/")]
		}
		with := func(value string) string { return fmt.Sprintf(document, value) }
		for _, value := range slices.Concat(s.Enum, s.Examples) {
			if _, err := Parse("p", []byte(with(`"`+value+`"`))); err != nil && strings.Contains(err.Error(), `"`+value+`" `) && !strings.Contains(err.Error(), "; add ") {
				t.Errorf("the schema offers %q in %s, but: %v", value, document, err)
			}
		}
		var entry schema
		switch {
		case s.Properties != nil:
			table := with("{%s}")
			if s == &root {
				table = "%s"
			}
			_, err := Parse("p", fmt.Appendf(nil, table, "no_such_key = 1"))
			_, keys, _ := strings.Cut(fmt.Sprint(err), "the keys here are ")
			if got, want := slices.Sorted(maps.Keys(s.Properties)), slices.Sorted(strings.SplitSeq(keys, ", ")); !slices.Equal(got, want) {
				t.Errorf("in %s, docs/policy.schema.json has the keys %v, and the parser %v", table, got, want)
			}
			for key, property := range s.Properties {
				visit(property, fmt.Sprintf(table, key+" = %s"))
			}
		case s.Items != nil:
			visit(s.Items, with("[%s]"))
		case json.Unmarshal(s.Additional, &entry) == nil:
			visit(&entry, with("{name = %s}"))
		}
	}
	visit(&root, "%s")
	if got := fmt.Sprint(root.Definitions["mode"].Enum); got != fmt.Sprint(Modes()) {
		t.Errorf("the schema has the modes %s", got)
	}
}
