package standin

import (
	"slices"
	"testing"
)

func TestFileValues(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{".env", "export TOKEN=abcd # old\r\n", "abcd"},
		{".env", `NOTE="one #two" # it's "so"`, "one #two"},
		{".env", `PASS="a\"b-c"`, `a"b-c`},
		{".env", "PASS=long-enough#cut", "long-enough"},
		{".env", "\xef\xbb\xbfTOKEN=abcd\n", "abcd"},
		{".env", "DB=postgres://u:p%40ssword1@localhost/d\n", "p@ssword1"},
		{".env", "KEY=\"first-line\nsecond-line\"\n", "second-line"},
		{".env", `KEY="first-line\nsecond-line"`, "first-line"},
		{".env", "# TOKEN=former\n", "former"},
		{".env", "# it's a note\nTOKEN=abcd\n", "abcd"},
		{"a.pem", "-----BEGIN KEY-----\nQUJDREVGRw==\n-----END KEY-----\n", "QUJDREVGRw=="},
		{"credentials", "[default]\nsecret_key = abc/def\n", "abc/def"},
		{"a.json", `{"id": "x", "client_secret": "a b c d", "n": 1}`, "a b c d"},
		{".npmrc", "//example.com/:_authToken=abcdef\n", "abcdef"},
		{".netrc", "machine example.com login me password abcdef\n", "abcdef"},
	} {
		if got := FileValues("/p/"+c.file, []byte(c.text)); !slices.Contains(got, c.want) {
			t.Errorf("%q: got %q, without %q", c.text, got, c.want)
		}
	}
}

func TestHarmlessValuesAreNoSecrets(t *testing.T) {
	const text = "# settings for development\nPORT=8080\nMODE=development\nURL=http://localhost:1\nAPP=shop\nKEY=\n"
	if got := FileValues("/p/.env", []byte(text)); got != nil {
		t.Errorf("got %q", got)
	}
}
