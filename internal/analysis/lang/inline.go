package lang

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// dialect lists the names by which inline code shows what it does. A pattern such as "*.rmtree" matches a dotted name.
type dialect struct {
	comment                                   string
	spawns, network, deletesTrees, hides      string
	changes                                   string
	environment                               string
	backticksRun, importsByString, dollarVars bool
}

var dialects = map[string]dialect{
	"python": {
		comment: "#",
		spawns:  "subprocess* system *.system popen *.popen os.exec* os.spawn* os.posix_spawn* execv* os.fork os.kill* pty pty.* pexpect* ctypes* webbrowser* pip.*",
		network: "socket socket.* urllib urllib.request* urllib2* urllib3* urlopen urlretrieve requests requests.* httpx* aiohttp* http.client* http.server* " +
			"ftplib* smtplib* paramiko* boto3* websocket* psycopg* pymysql* pymongo* redis redis.* asyncpg* grpc",
		deletesTrees: "rmtree *.rmtree *.removedirs",
		hides:        "exec eval __import__ __builtins__* marshal*",
		changes: "*write* *.dump *.remove *.unlink *.rename *.move *.copy* *.touch *.mkdir *.makedirs *.rmdir *.chmod *.symlink* *.link *.truncate " +
			"os.replace *.to_csv *.to_json *.save* *.connect *.extract* fileinput* remove unlink",
		environment: "environ *.environ *.environ.* getenv *.getenv",
	},
	"javascript": {
		comment: "//", importsByString: true,
		spawns: "child_process execa* zx execSync *.execSync execFile* *.execFile* spawn* *.spawn* Bun.$ $ Deno.run Deno.Command process.kill process.binding",
		network: "fetch *.fetch http https http2 net tls dgram axios* undici node-fetch got ws WebSocket XMLHttpRequest pg mysql mysql2 mongodb redis ioredis " +
			"Bun.connect Bun.serve Deno.connect Deno.serve",
		deletesTrees: "rimraf* rm *.rm rmSync *.rmSync *.rmdirSync *.removeSync *.emptyDirSync Deno.remove",
		hides:        "eval Function vm",
		changes:      "*rite* *ppend* *unlink* *rename* *copy* *.cp* *mkdir* *chmod* *symlink* *.link* *truncate* *.open* open*",
		environment:  "process.env process.env.* Bun.env Bun.env.* Deno.env.*",
	},
	"perl": {
		backticksRun: true, dollarVars: true,
		spawns: "system exec qx fork kill open IPC.* syscall", network: "socket LWP* HTTP.* Net.* IO.Socket*",
		deletesTrees: "rmtree *.rmtree remove_tree *.remove_tree", hides: "eval",
		changes: "open sysopen unlink rename chmod mkdir symlink link truncate File.*", environment: "ENV",
	},
	"ruby": {
		comment: "#", backticksRun: true, importsByString: true,
		spawns: "system *.system exec spawn *.spawn *.popen* Open3* open3 fork Process.kill", network: "Net.* net/* open-uri socket *Socket* URI.open Faraday* HTTParty*",
		deletesTrees: "*rm_r *rm_rf *remove_dir *remove_entry* *rmtree", hides: "eval *_eval",
		changes: "*write* *.open open *.delete *.unlink *.rename FileUtils*", environment: "ENV ENV.*",
	},
	"php": {
		comment: "//", backticksRun: true, dollarVars: true,
		spawns: "system exec shell_exec passthru popen proc_open pcntl_*", network: "curl_* fsockopen socket_* stream_socket_* mysqli* PDO mail",
		hides: "eval assert", changes: "file_put_contents fopen unlink rename copy mkdir rmdir chmod symlink touch", environment: "getenv $_ENV $_SERVER",
	},
}

// Inline reads interpreter code for what it visibly does. It cannot see what the code computes.
func Inline(language, code string) (f Findings) {
	d := dialects[language]
	spawns, network, deletes := strings.Fields(d.spawns), strings.Fields(d.network), strings.Fields(d.deletesTrees)
	hides, changes, environment := strings.Fields(d.hides), strings.Fields(d.changes), strings.Fields(d.environment)
	tokens := append(d.tokens(code), token{})
	for i, t := range tokens[:len(tokens)-1] {
		name := t.text
		if t.quote != 0 {
			f.text(t, &d)
			if imported := i > 0 && slices.Contains([]string{"require", "from", "import"}, tokens[i-1].text); !imported || !d.importsByString {
				continue
			}
			name = strings.TrimPrefix(name, "node:")
		}
		if word.MatchAny([]string{"Path.home", "*homedir", "*.HOME", "Dir.home"}, name) && tokens[i+1].quote != 0 {
			f.Mentions = append(f.Mentions, belowHome(tokens[i+1:]))
		}
		f.Spawns = f.Spawns || word.MatchAny(spawns, name)
		f.Network = f.Network || word.MatchAny(network, name)
		f.Changes = f.Changes || word.MatchAny(changes, name)
		switch {
		case word.MatchAny(deletes, name):
			f.Destroys = "deletes a directory tree"
		case word.MatchAny(hides, name):
			f.Unclear = "the code evaluates text with " + name
		case word.MatchAny(environment, name):
			f.Variables = append(f.Variables, variableAt(name, tokens[i+1]))
		}
	}
	f.Spawns = f.Spawns || language == "ruby" && strings.Contains(code, "%x")
	if f.Spawns {
		f.Scripts = commandsIn(tokens)
	}
	return f
}

// belowHome joins the strings that follow a mention of the home directory, as in Path.home() / ".ssh" / "config".
func belowHome(tokens []token) string {
	name := "~"
	for i := 0; tokens[i].quote != 0; i++ {
		name += "/" + strings.TrimPrefix(tokens[i].text, "/")
	}
	return name
}

// variableAt returns the variable that an access to the environment names, or "" for all of it.
func variableAt(access string, next token) string {
	if last := access[strings.LastIndexByte(access, '.')+1:]; last == strings.ToUpper(last) && last != access {
		return last
	}
	if next.quote != 0 || next.text == strings.ToUpper(next.text) {
		return next.text
	}
	return ""
}

// commandsIn guesses at the commands of code that starts programs: each string, and each run of strings.
func commandsIn(tokens []token) (scripts []string) {
	var run []string
	for _, t := range tokens {
		if t.quote != 0 {
			run = append(run, t.text)
		} else if len(run) > 0 {
			scripts, run = append(scripts, strings.Join(run, " ")), nil
		}
	}
	return scripts
}

func (f *Findings) text(t token, d *dialect) {
	f.Mentions = append(f.Mentions, t.text)
	f.Spawns = f.Spawns || t.quote == '`' && d.backticksRun
	f.Changes = f.Changes || len(t.text) <= 3 && strings.ContainsAny(t.text, "wax+") && strings.Trim(t.text, "rwaxbt+") == ""
	f.Network = f.Network || d.dollarVars && strings.Contains(t.text, "://")
	if verb, _, _ := strings.Cut(strings.TrimSpace(t.text), " "); verb == "DROP" || verb == "TRUNCATE" || verb == "DELETE" || verb == "drop" || verb == "delete" {
		if strings.Contains(strings.ToLower(t.text), "table ") || strings.Contains(strings.ToLower(t.text), "from ") || verb[0] < 'a' {
			if warning := SQL(t.text).Destroys; warning != "" {
				f.Destroys = warning
			}
		}
	}
}

// token is a dotted name or a string.
type token struct {
	text  string
	quote byte
}

func (d *dialect) tokens(code string) (tokens []token) {
	s := &scanner{text: strings.ReplaceAll(code, "::", ".")}
	for s.more() {
		start := s.at
		if name := strings.TrimRight(s.skip(identifier+".$"), "."); s.at > start {
			if name != "" && (len(name) > 2 || s.peek() != '"' && s.peek() != '\'') { // not the f of f"…"
				tokens = append(tokens, token{text: name})
			}
			continue
		}
		if d.comment != "" && (start == 0 || strings.IndexByte(" \t\n", s.text[start-1]) >= 0) && s.take(d.comment) {
			s.upTo("\n")
			continue
		}
		if quote := s.next(); quote == '"' || quote == '\'' || quote == '`' {
			end := string(quote)
			if d.comment == "#" && s.take(end+end) {
				end += end + end
			}
			text, closed := s.quoted(end)
			// A quote that does not close on its line is more likely in a pattern or a comment.
			if !closed || len(end) == 1 && quote != '`' && strings.Contains(text, "\n") {
				s.at = start + 1
				s.skipUnclosed(closed, quote)
				continue
			}
			tokens = append(tokens, token{text, quote})
			tokens = append(tokens, d.interpolated(text, quote, start > 0 && strings.IndexByte("fFrR", s.text[start-1]) >= 0)...)
		}
	}
	return tokens
}

// skipUnclosed blanks the later quotes of a kind that never closes, which keeps reading linear.
func (s *scanner) skipUnclosed(closed bool, quote byte) {
	if !closed {
		s.text = s.text[:s.at] + strings.ReplaceAll(s.text[s.at:], string(quote), " ")
	}
}

// interpolated returns the tokens of the code inside a string's braces.
func (d *dialect) interpolated(text string, quote byte, prefixed bool) (tokens []token) {
	opener := "${"
	if prefixed {
		opener = "{"
	} else if quote == '"' && d.backticksRun {
		opener = "#{"
	} else if quote != '`' {
		return nil
	}
	for _, piece := range strings.Split(text, opener)[1:] {
		code, _, _ := strings.Cut(piece, "}")
		tokens = append(tokens, d.tokens(code)...)
	}
	return tokens
}
