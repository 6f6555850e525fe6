package standin_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/toolgate/toolgate/internal/sandbox/standin"
)

func TestWhichFilesGetACopy(t *testing.T) {
	for want, names := range map[bool][]string{
		true: {
			".env", ".env.local", "prod.env", ".dev.vars", ".dev.vars.staging",
			".git/config", "bare.git/config", ".git/modules/a/b/config", ".git/worktrees/w/config.worktree",
			".gitconfig", ".gitconfig-work", "dotfiles/gitconfig", ".config/git/config", ".config/git/work.inc",
			".npmrc", ".config/pnpm/rc", ".yarnrc", ".yarnrc.yml", ".bunfig.toml", "pip.conf", ".pypirc", "uv.toml",
			".m2/settings.xml", "gradle.properties", "NuGet.Config", ".cargo/config.toml", ".config/go/env",
		},
		false: {
			"main.go", "env", ".envrc", ".env.example", ".env/bin/python", "config", "config.toml", "settings.xml",
			".git/HEAD", ".git/config.lock", ".gitconfig.lock", ".git/refs/heads/config", "gitconfig.go",
			".git/refs/heads/git/config", ".git/modules/a/refs/heads/config", ".config/git/credentials",
			".cargo/credentials.toml", ".ssh/config",
		},
	} {
		for _, name := range names {
			if got := standin.For("/h/"+name) != nil; got != want {
				t.Errorf("%s gets a copy: %v, want %v", name, got, want)
			}
		}
	}
}

func TestAnOrdinaryOpenAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { standin.For("/h/project/src/main.go") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// same marks a text that must come back as it is. In any other result, § is the placeholder.
const same = "(same)"

var copies = []struct{ file, text, want string }{
	{".env", "PORT=3000\nDEBUG=true\n\nexport NODE_ENV = 'test'\nEMPTY=\nRATE=0.5\nTOKEN_TTL=60", same},
	{".env", "DATABASE_URL=\"postgres://app@localhost:5432/app\"\nHOST=127.0.0.1\nAPI=http://[::1]:80/v1\n", same},
	{".env", "A=hunter2\nexport B=\"hunter2\"\n", "A=§\nexport B=§\n"},
	{".env", "# A=hunter2\nPORT=1 # hunter2\nB=1#hunter2\n", "PORT=1\nB=§\n"},
	{".env", "PASSWORD=1234\nPIN=1234\nSECRET=test\nCARD=4242424242424242\n", "PASSWORD=§\nPIN=§\nSECRET=§\nCARD=§\n"},
	{".env", "DB=postgres://app:hunter2@localhost/app\n", "DB=postgres://§.invalid\n"},
	{".env", "A=http://localhost/?k=hunter2\n", "A=http://§.invalid\n"},
	{".env", "A=http://localhost.example.com\n", "A=http://§.invalid\n"},
	{".env", "A=\"one\nhunter2=1\n\"\nB=1\n", "A=§\nB=1\n"},
	{".env", "A='one\\'\nhunter2=1\n'\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=`one\nhunter2=1`\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=\"\"\"\nhunter2=1\n\"\"\"\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=one\\\nhunter2=1\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=-----BEGIN KEY-----\nhunter2==\n-----END KEY-----\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=abc\nHunter2==\nB=1\n", "A=§\nB=1\n"},
	{".env", "A=\"never closed\nhunter2=1\n", "A=§\n"},
	{".env", "A=it's\nB=1\n# it's\nC=2 # it's\nD=3\n", "A=§\nB=1\nC=2\nD=3\n"},
	{".env", "hunter2\nA: \"one\nhunter2=1\"\nB=1\n", "B=1\n"},
	{".env", "A\x00=\x001\x00", ""},

	{".git/config", "[core]\n\tbare = false\n[remote \"o\"]\n\turl = ssh://git@example.com/a\n# mine\n", same},
	{".git/config", "[remote \"o\"]\nurl = https://a:hunter2@h/a\n", "[remote \"o\"]\nurl = https://h/a\n"},
	{".git/config", "[http]\n\textraheader = A: \\\n hunter2\n\tx = 1\n", "[http]\n\tx = 1\n"},
	{".gitconfig", "[url \"https://a:hunter2@h/\"]\ninsteadOf = h:\n", "[url \"https://h/\"]\ninsteadOf = h:\n"},
	{".gitconfig", "[user] # mine\nname = a ; the password is hunter2\n", "[user] # mine\nname = a \n"},
	{".gitconfig", "[branch \"fix#1-auth\"]\nmerge = \"refs/heads/fix#1-auth\"\n", same},
	{".gitconfig", "[github] token = hunter2\nuser = a\n; token = hunter2\n", "[§]\nuser = a\n"},

	{".npmrc", "; mine\n@a:registry=https://h/\nalways-auth=true\ninit-author-name=A B\n", same},
	{".npmrc", "//h/:_authToken=hunter2\n_auth = hunter2\n#//h/:_password=hunter2\nfund=false\n", "fund=false\n"},
	{".npmrc", "registry=https://a:hunter2@h/\nproxy=a:hunter2@h:80\nhunter2\n", "registry=https://h/\n"},
	{".npmrc", "registry=https://a:hunter2/x@h/\nother=https://h/?token=hunter2\n", ""},
	{".npmrc", "key=\"-----BEGIN KEY-----\nhunter2==\n-----END KEY-----\"\nfund=false\n", "fund=false\n"},
	{".npmrc", "fund=false ; password hunter2\n", ""},
	{".yarnrc", "registry \"https://h\"\n\"//h/:_authToken\" \"hunter2\"\n", "registry \"https://h\"\n"},
	{".yarnrc.yml", "nodeLinker: pnp\nplugins:\n  - path: a.cjs\n    spec: \"@yarnpkg/a\"\nlist:\n  - a\n", same},
	{".yarnrc.yml", "npmScopes:\n  a:\n    npmAuthToken: >\n      hunter2\n    b: 1\n", "npmScopes:\n  a:\n    b: 1\n"},
	{".yarnrc.yml", "npmAuthIdent:\n  hunter2\nb: 1\n", "b: 1\n"},
	{".yarnrc.yml", "npmScopes: {a: {npmAuthToken: hunter2}}\nx: &t hunter2\nb: 1\n", "b: 1\n"},
	{"pip.conf", "[global]\nfind-links =\n  https://a:hunter2@h/\n", "[global]\nfind-links =\n  https://h/\n"},
	{".pypirc", "[pypi]\nusername = a\npassword: one\n  hunter2\n", "[pypi]\nusername = a\n"},
	{"go/env", "GOFLAGS=-mod=mod\nGOPRIVATE=example.com/*\n", same},
	{"go/env", "GOPROXY=https://a:hunter2@h,https://hunter2@i\n", "GOPROXY=https://h,https://i\n"},

	{"gradle.properties", "# mine\norg.gradle.jvmargs=-Xmx2g \\\n  -Dfile.encoding=UTF-8\nempty=\n", same},
	{"gradle.properties", "repoPassword : a\\\n  hunter2\nsigning.key hunter2\n", "repoPassword=§\nsigning.key=§\n"},
	{"gradle.properties", "args=-Dhttp.proxyPassword=hunter2\nid=hunter2hunter2hunter2\n", "args=§\nid=§\n"},

	{".cargo/config.toml", "# mine\n[build]\njobs = 2\n[patch.a]\ntokenizers = { path = \"a\" }\n", same},
	{".cargo/config.toml", "[registry]\ntoken = \"\"\"\nhunter2\"\"\"\n", "[registry]\ntoken = '§'\n"},
	{".cargo/config.toml", "a = [\"sparse+https://a:hunter2@h/\"]\n", "a = ['sparse+https://h/']\n"},
	{".cargo/config.toml", "MY_KEY = { value = \"hunter2\" }\n", "[MY_KEY]\nvalue = '§'\n"},
	{".cargo/config.toml", "a = 1 # token = \"hunter2\"\n", "a = 1\n"},
	{".cargo/config.toml", "token = hunter2\n", ""},

	{".m2/settings.xml", "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<s><!-- mine --><offline/></s>\n", same},
	{".m2/settings.xml", "<s><id>a</id><password><![CDATA[hunter2]]></password></s>", "<s><id>a</id></s>"},
	{".m2/settings.xml", "<s><configuration><value>hunter2</value></configuration></s>", "<s></s>"},
	{".m2/settings.xml", "<s><u>http://a:hunter2@h</u><!-- password hunter2 --></s>", "<s><u>http://h</u></s>"},
	{".m2/settings.xml", "<s><password>hunter2</s>", "<settings/>\n"},
	{"NuGet.Config", `<configuration><add key="a" value="https://h/index.json"/></configuration>`, same},
	{"NuGet.Config", `<c><apikeys><add key="a" value="hunter2"/></apikeys></c>`, "<c></c>"},
	{"NuGet.Config", `<c><add key="http_proxy.password" value="hunter2"/></c>`, "<c></c>"},
}

func TestCopies(t *testing.T) {
	for _, c := range copies {
		want := strings.ReplaceAll(c.want, "§", standin.Placeholder)
		if c.want == same {
			want = c.text
		}
		if got := string(standin.For("/h/" + c.file)([]byte(c.text))); got != want {
			t.Errorf("%s: %q\n got %q\nwant %q", c.file, c.text, got, want)
		}
	}
}

func TestCopiesOfFilesSavedOtherwise(t *testing.T) {
	charsets := []encoding.Encoding{
		encoding.Nop,
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, c := range copies {
		copyOf := standin.For("/h/" + c.file)
		want := string(copyOf([]byte(c.text)))
		for _, charset := range charsets {
			saved, _ := charset.NewEncoder().String(strings.ReplaceAll(c.text, "\n", "\r\n"))
			copied := string(copyOf([]byte(saved)))
			got, _ := charset.NewDecoder().String(copied)
			if strings.ReplaceAll(got, "\r\n", "\n") != want || c.want == same && copied != saved {
				t.Errorf("%s: %q\n got %q\nwant %q", c.file, saved, got, want)
			}
		}
	}
}

func TestNoDotenvValueShowsAmongAnyLines(t *testing.T) {
	pieces := []string{"\n", "\r", "A=", "B=1", `"`, "'", "`", `\`, " ", "#", "export ", "\nS=hunter2\n", "é", "\xff"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		if got := string(standin.For("/.env")([]byte(text))); strings.Contains(got, "hunter2") {
			t.Fatalf("%q gives %q", text, got)
		}
	}
}
