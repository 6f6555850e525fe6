package pattern

import (
	"math/rand/v2"
	"net/netip"
	"testing"
)

func TestConnectRulesAreParsed(t *testing.T) {
	for text, want := range map[string]Pattern{
		"Connect(localhost:5432)":     {Kind: OfEndpoint, Value: "localhost", Port: 5432},
		"connect(*.Example.com.:*)":   {Kind: OfEndpoint, Value: "*.example.com"},
		"Connect([2001:DB8:0::1]:80)": {Kind: OfEndpoint, Value: "2001:db8:0::1", Port: 80},
		"Connect(/run//a:b.sock)":     {Kind: OfEndpoint, Value: "/run/a:b.sock"},
		"Connect":                     {Kind: OfTool, Tool: "connect"},
		"[C]onnect(to:prod)":          {Kind: OfTool, Tool: "[c]onnect", Param: "to", Value: "prod"},
	} {
		if got, err := Parse(text); err != nil || got != want {
			t.Errorf("%s: got %+v (%v)", text, got, err)
		}
	}
}

func TestMalformedConnectRulesAreRefused(t *testing.T) {
	for _, specifier := range []string{
		"*", "5432", ":5432", "localhost", "localhost:", "localhost:0", "localhost:65536", "localhost:http",
		"localhost:80*", "localhost:1-9", "::1:80", "[::1:80", "[fe80::1%eth0]:80", "http://a:80", "a:80/b", "a:1, b:2",
		"127.1:80", "10.0.0.0/8:80", ".example.com:80", "db.sock", "~/db.sock", "/run/*.sock",
		"[::ffff:192.0.2.1]:1", "[::ffff:c000:201]:1", "[1::2::3]:1", "[1:2]:1", "[]:1", "127.0.0.01:1",
	} {
		if got, err := Parse("Connect(" + specifier + ")"); err == nil {
			t.Errorf("%s: got %+v", specifier, got)
		}
	}
}

func TestConnectRulesCoverEachOther(t *testing.T) {
	for _, c := range []struct {
		wide, narrow string
		want         bool
	}{
		{"localhost:*", "localhost:80", true},
		{"localhost:80", "localhost:*", false},
		{"localhost:80", "localhost:81", false},
		{"*:*", "/run/a.sock", false},
		{"/run/a.sock", "/run/a.sock", true},
	} {
		wide, _ := parseEndpoint(c.wide)
		narrow, _ := parseEndpoint(c.narrow)
		if wide.Covers(&narrow) != c.want {
			t.Errorf("%+v does not hold", c)
		}
	}
}

func TestIPv6IsReadAsTheStandardLibraryWritesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var want ipv6
		var bytes [16]byte
		for i := range want {
			want[i] = uint16(random.IntN(2) * random.IntN(0xffff))
			bytes[2*i] = byte(want[i] >> 8)
			bytes[2*i+1] = byte(want[i])
		}
		address := netip.AddrFrom16(bytes)
		for _, text := range []string{address.String(), address.StringExpanded()} {
			if got, ok := parseIPv6(text); !ok || got != want {
				t.Fatalf("%s: got %x", text, got)
			}
		}
	}
}
