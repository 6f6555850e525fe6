package audit

import (
	"strings"
	"testing"
)

func TestArgs(t *testing.T) {
	long := strings.Repeat("x", maxText)
	for _, c := range []struct {
		args, want string
		secretFile bool
	}{
		{
			args: `{"path": "a.txt", "n": 1, "deep": [{"ok": true}, null]}`,
			want: `{"path":"a.txt","n":1,"deep":[{"ok":true},null]}`,
		},
		{
			args: `{"password": 1234, "user": "me"}`,
			want: `{"password":"[redacted]","user":"me"}`,
		},
		{
			args: `{"credentials": {"a": ["x", {"b": "y"}, "z"]}, "c": "d"}`,
			want: `{"credentials":{"a":["[redacted]",{"b":"[redacted]"},"[redacted]"]},"c":"d"}`,
		},
		{
			args: `{"env": [{"name": "API_TOKEN", "value": "x"}, {"name": "CI", "value": "1"}]}`,
			want: `{"env":[{"name":"API_TOKEN","value":"[redacted]"},{"name":"CI","value":"1"}]}`,
		},
		{
			args: `{"command": ["login", "--password", "x", "y"]}`,
			want: `{"command":["login","--password","[redacted]","y"]}`,
		},
		{
			args: `{"content": "` + long + `y"}`,
			want: `{"content":"` + long + `… (1025 bytes)"}`,
		},
		{
			args: `{"command": "` + long + `y"}`,
			want: `{"command":"` + long + `y"}`,
		},
		{
			args:       `{"file_path": ".env", "content": "A=1"}`,
			want:       `{"file_path":".env","content":"[redacted]"}`,
			secretFile: true,
		},
		{
			args:       `"*** Begin Patch\n*** Add File: .env\n+A=1\n*** End Patch"`,
			want:       `"*** Begin Patch\n*** Add File: .env\n*** End Patch"`,
			secretFile: true,
		},
		{args: `{"a": [1,`},
		{args: `[` + strings.Repeat("1,", maxArgs) + `1]`},
	} {
		if got := string(Args([]byte(c.args), c.secretFile)); got != c.want {
			t.Errorf("got  %.200s\nwant %.200s", got, c.want)
		}
	}
}
