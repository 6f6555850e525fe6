package policyfile

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/policy"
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

func TestSchemaAgreesWithParser(t *testing.T) {
	text, err := os.ReadFile("../../../docs/policy.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	var root schema
	if err := json.Unmarshal(text, &root); err != nil {
		t.Fatal(err)
	}
	compareSchema(t, &root, &root, "%s")
	if got := fmt.Sprint(root.Definitions["mode"].Enum); got != fmt.Sprint(policy.Modes()) {
		t.Errorf("the schema has the modes %s", got)
	}
}

// compareSchema tries a schema and all below it on the parser. The document has %s where the value stands.
func compareSchema(t *testing.T, root, s *schema, document string) {
	if s.Ref != "" {
		s = root.Definitions[strings.TrimPrefix(s.Ref, "#/definitions/")]
	}
	with := func(value string) string { return fmt.Sprintf(document, value) }
	for _, value := range slices.Concat(s.Enum, s.Examples) {
		// The parser reads each value before it looks for what is missing.
		quoted := `"` + value + `"`
		fault := faultOf(with(quoted))
		if strings.Contains(fault, quoted+" ") && !strings.Contains(fault, "; add ") {
			t.Errorf("the schema offers %q in %s, but: %s", value, document, fault)
		}
	}
	var entry schema
	switch {
	case s.Properties != nil:
		table := with("{%s}")
		if s == root {
			table = "%s"
		}
		compareKeys(t, s, table)
		for key, property := range s.Properties {
			compareSchema(t, root, property, fmt.Sprintf(table, key+" = %s"))
		}
	case s.Items != nil:
		compareSchema(t, root, s.Items, with("[%s]"))
	case json.Unmarshal(s.Additional, &entry) == nil:
		compareSchema(t, root, &entry, with("{name = %s}"))
	}
}

// compareKeys relies on the parser to list a table's keys when it meets an unknown one.
func compareKeys(t *testing.T, s *schema, table string) {
	_, keys, _ := strings.Cut(faultOf(fmt.Sprintf(table, "no_such_key = 1")), "the keys here are ")
	got := slices.Sorted(maps.Keys(s.Properties))
	want := slices.Sorted(strings.SplitSeq(keys, ", "))
	if !slices.Equal(got, want) {
		t.Errorf("in %s, docs/policy.schema.json has the keys %v, and the parser %v", table, got, want)
	}
}

func faultOf(document string) string {
	_, err := Parse("p", []byte(document))
	return fmt.Sprint(err)
}
