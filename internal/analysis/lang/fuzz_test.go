package lang

import (
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/analysis/search"
)

// A reader may give up on a program, but a dangerous statement on a line of its own before it must never go unseen.

func FuzzSed(f *testing.F) {
	for _, seed := range []string{`s/[/]/x/g;1,$!d`, "/a/I{p;a\\\ntext\n}", `\,a,y/ab/cd/;w out`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, script string) {
		if found := Sed("w out\n" + script); !slices.Contains(found.Writes, "out") {
			t.Fatalf("%q: %+v", script, found)
		}
	})
}

func FuzzSedEmpties(f *testing.F) {
	for _, seed := range []string{`s/.*//`, "1,${s,a,b,;d}", "/a/b x\nQ", "s   "} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, script string) {
		SedEmpties(script, true) // must not panic
		if SedEmpties("p\n"+script, true) || !SedEmpties("d\n"+script, false) {
			t.Fatalf("%q: what follows the first command has changed the answer", script)
		}
	})
}

func FuzzSQL(f *testing.F) {
	for _, seed := range []string{"a between 1 and 2", "id in (select id from t where not (x))", "exists (select 1)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, condition string) {
		SQL("update t set a = 1 where " + condition) // must not panic
		if found := SQL("delete from t where 1=1 or " + condition); found.Destroys == "" {
			t.Fatalf("%q: %+v", condition, found)
		}
	})
}

func FuzzAwk(f *testing.F) {
	seeds := []string{
		`/a|b/ { print $1 > "x" }`,
		`{ if (a) /"/; getline x < f; print ENVIRON["A"] }`,
		"a++ / 2 # \"\n",
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, program string) {
		if found := Awk("{ system(\"x\") }\n" + program); !found.Runs {
			t.Fatalf("%q: %+v", program, found)
		}
	})
}

func FuzzJq(f *testing.F) {
	for _, seed := range []string{`.a | "\(.b + "\(env.X)")"`, "# \"\n{env: .env}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, filter string) {
		if found := Jq("env | " + filter); !slices.Contains(found.Variables, "") {
			t.Fatalf("%q: %+v", filter, found)
		}
	})
}

func FuzzFind(f *testing.F) {
	seeds := []string{
		`( -name a -o ! -path b ) -prune -o -exec x {} +`,
		`-maxdepth 1 -type f -fprintf a b , -ok c ;`,
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, args string) {
		found := ParseFind(append([]string{".", "-delete"}, strings.Fields(args)...))
		for _, filter := range found.Files("/", found.Actions...).Filters {
			filter(&search.Entry{Shown: "./a", Depth: 1})
		}
		if found.Actions[0].Name != "-delete" {
			t.Fatalf("%q: %+v", args, found)
		}
	})
}

func FuzzPatch(f *testing.F) {
	f.Add("*** Update File: a\n*** Move to: b\n--- a/x\n+++ b/y\t2020\n")
	f.Fuzz(func(t *testing.T, patch string) {
		if changes, err := ApplyPatch("*** Add File: first\n" + patch); err == nil && changes[0].Path != "first" {
			t.Fatalf("%q: %+v", patch, changes)
		}
		if found := Diff("+++ b/first\n" + patch); !slices.Contains(found.Writes, "first") {
			t.Fatalf("%q: %+v", patch, found)
		}
	})
}

func FuzzInline(f *testing.F) {
	f.Add("print(f'{a}' \"\"\"b\"\"\", os.environ['A']) # c\n`${d}` Path.home() / 'e'; .shell /*! drop */")
	f.Fuzz(func(t *testing.T, code string) {
		for _, language := range []string{"python", "perl", "ruby", "php"} {
			if !Inline(language, "system(1)\n"+code).Spawns {
				t.Fatalf("%s: %q", language, code)
			}
		}
		Inline("javascript", "spawn(1)\n"+code)
		if SQL("drop table a;"+code).Destroys == "" {
			t.Fatalf("sql: %q", code)
		}
	})
}
