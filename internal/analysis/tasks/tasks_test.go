package tasks

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// folder holds the files of /p, by name.
type folder map[string]string

func (f folder) Read(name string) (File, error) {
	text, ok := f[strings.TrimPrefix(strings.ReplaceAll(name, "/./", "/"), "/p/")]
	if !ok {
		return File{}, fs.ErrNotExist
	}
	return File{Texts: []string{text}, Private: strings.HasSuffix(name, ".env")}, nil
}

func (folder) List(string) []paths.Entry { return nil }

func request(files folder) *Request {
	return &Request{Files: files, Dir: "/p", Getenv: func(string) string { return "" }}
}

func TestMakeExpandsRecipes(t *testing.T) {
	for _, c := range []struct{ makefile, want string }{
		{"X = 1\na: ; echo $(X) ${X} $X $$X", "echo 1 1 1 $X"},
		{"X := $(Y)\nY = 1\na: ; echo $(X)", "echo …"},
		{"X = $(Y)\nY = 1\na: ; echo $(X)", "echo 1"},
		{"X ?= 1\nX ?= 2\nX += 3\na: ; echo $(X)", "echo 1 3"},
		{"ifdef A\nX = 1\nelse\nX = 2\nendif\na: ; echo $(X)", "echo 1\necho 2"},
		{"X = $(X) 1\na: ; echo $(X)", "echo … 1"},
		{"a:\n\t@-echo $@ \\\nb # c", "echo a  b # c"},
		{".RECIPEPREFIX = >\na:\n> echo", "echo"},
		{"include Makefile\na:: ; echo", "echo"},
		{"include .env\na: ; echo $(KEY)", "echo …"},
	} {
		book := Make(request(folder{"Makefile": c.makefile, ".env": "KEY=secret"}))
		var scripts []string
		for _, task := range book.Find("a") {
			scripts = append(scripts, task.Scripts...)
		}
		got := word.Show(strings.Join(slices.Compact(scripts), "\n"))
		if strings.TrimSpace(got) != c.want || book.Err() != nil {
			t.Errorf("%q: got %q, %v; want %q", c.makefile, got, book.Err(), c.want)
		}
	}
}

// Whatever its files hold, a book comes to an end, and has no task of another name than the one asked for.
func FuzzBooks(f *testing.F) {
	for _, seed := range []string{
		"a: b $(c\n\t$(", "define\n:\n=\nendef", "$(eval $(eval a:))", "mod\nalias\n:\nimport 'justfile'\na: (",
		"mod a 'justfile'", `{"scripts":{"a":1},"workspaces":["**"]}`, "[tasks]\na = [[]]",
		"includes: {a: .}\nvars: {A: '{{.A}}{{.A}}'}\ntasks:\n  a: &a\n  - '{{.A}}'\n  - >\n   b\n  b: *a",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		files := folder{"Makefile": text, "justfile": text, "mise.toml": text, "package.json": text}
		for _, name := range []string{"Taskfile.yml", "deno.json", "composer.json", "pyproject.toml"} {
			files[name] = text
		}
		for _, read := range []func(*Request) Book{Taskfile, Deno, Composer, Pyproject} {
			read(request(files)).Find("a") // they complete names, and have wildcards in their own
		}
		for _, read := range []func(*Request) Book{Make, Just, Mise, Package, Workspace} {
			book := read(request(files))
			book.Find(Default)
			for _, task := range book.Find("a") {
				isAlias := strings.Contains(text, "alias")
				if !slices.Contains([]string{"", "a", "prea", "posta"}, task.Name) && !isAlias {
					t.Errorf("found %q", task.Name)
				}
			}
		}
	})
}

func TestDeepFilesAreDoubted(t *testing.T) {
	deep := strings.Repeat("[", 1<<20)
	files := folder{"Taskfile.yml": deep, "deno.json": deep, "composer.json": deep}
	for _, read := range []func(*Request) Book{Taskfile, Deno, Composer} {
		if book := read(request(files)); book.Err() == nil {
			t.Errorf("%T has no doubt", book)
		}
	}
}

// crowded is a folder with one package, web, and very many plain files.
type crowded struct{ folder }

func (crowded) List(dir string) (entries []paths.Entry) {
	if dir != "/p" {
		return nil
	}
	for i := range maxWork {
		entries = append(entries, paths.Entry{Name: strconv.Itoa(i)})
	}
	return append(entries, paths.Entry{Name: "web", Dir: true})
}

func TestPlainFilesHideNoPackage(t *testing.T) {
	files := crowded{folder{"web/package.json": `{"scripts": {"build": "vite build"}}`}}
	book := Workspace(&Request{Files: files, Dir: "/p", Root: "/p"})
	if found := book.Find("build"); len(found) != 1 || found[0].Dir != "/p/web" || book.Err() != nil {
		t.Errorf("got %+v, %v", found, book.Err())
	}
}
