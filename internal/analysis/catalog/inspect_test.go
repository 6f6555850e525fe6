package catalog_test

import (
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

func TestForms(t *testing.T) {
	const text = `[tool]
does query
style abbreviate
globals -q,--quiet
flags -V

[tool show,s|list]
does query
flags -o=<write> --color[=] -m,--mode= -m
when --mode=raw $1=all: does run

[tool list|drop]
does run
`
	spec, err := catalog.New(fstest.MapFS{"tool.spec": {Data: []byte(text)}}).Lookup("tool")
	if err != nil {
		t.Fatal(err)
	}
	styles := []catalog.Style{catalog.Abbreviate}
	quiet := catalog.Flag{Names: []string{"-q", "--quiet"}}
	shown := []catalog.Flag{
		{Names: []string{"--color"}, Roles: []role.Role{role.Value}, Attached: true},
		{Names: []string{"--mode"}, Roles: []role.Role{role.Value}, Decisive: true, Tested: []string{"raw"}},
		{Names: []string{"-m"}},
		{Names: []string{"-o"}, Roles: []role.Role{role.Write}},
		quiet,
	}
	want := []catalog.Form{
		{Flags: []catalog.Flag{{Names: []string{"-V"}}, quiet}, Styles: styles},
		{Path: []string{"show"}, Flags: shown, Styles: styles, Tested: []string{"all"}},
		{Path: []string{"list"}, Flags: shown, Styles: styles, Tested: []string{"all"}},
		{Path: []string{"drop"}, Flags: []catalog.Flag{quiet}, Styles: styles},
	}
	if forms, err := spec.Forms(); err != nil || !reflect.DeepEqual(forms, want) {
		t.Errorf("got  %+v, %v\nwant %+v", forms, err, want)
	}
}
