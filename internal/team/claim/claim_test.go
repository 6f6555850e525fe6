package claim_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/base64"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/claim/jws"
)

type fields = map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// forge signs a valid claim after changes to its fields, of which nil removes one.
func forge(algorithm jose.SignatureAlgorithm, key any, header, changes fields) string {
	payload := fields{
		"iss": "acme", "aud": "toolgate", "sub": "d1", "exp": time.Now().Unix() + 600,
		"policy_version": 5, "policy": "",
	}
	maps.Copy(payload, changes)
	maps.DeleteFunc(payload, func(_ string, value any) bool { return value == nil })
	options := new(jose.SignerOptions).WithType(claim.TypePolicy).WithHeader("kid", "k1")
	for name, value := range header {
		options.WithHeader(jose.HeaderKey(name), value)
	}
	signer := must(jose.NewSigner(jose.SigningKey{Algorithm: algorithm, Key: key}, options))
	return must(must(signer.Sign(must(json.Marshal(payload)))).CompactSerialize())
}

func newKey(curve elliptic.Curve) *ecdsa.PrivateKey {
	return must(ecdsa.GenerateKey(curve, rand.Reader))
}

// The hook's recheck and the library's verifier must agree on every claim.
func TestVerifiers(t *testing.T) {
	key := newKey(elliptic.P256())
	foreign := newKey(elliptic.P256())
	foreignPublic := jose.JSONWebKey{Key: &foreign.PublicKey}
	keys := must(jws.ParseKeys(must(json.Marshal(fields{"keys": []any{
		fields{"kty": "future"},
		fields{"kty": "oct", "kid": "k2", "k": "c2VjcmV0"},
		jws.Key{ID: "k1", Private: key}.Public(),
	}}))))
	with := func(changes fields) string { return forge(jose.ES256, key, nil, changes) }
	good := strings.Split(with(nil), ".")
	other := strings.Split(with(fields{"policy": "max_mode = 'trust'"}), ".")
	now := time.Now().Unix()
	unusual := fields{"aud": []string{"x", "toolgate"}, "further": 1, "exp": float64(now) + 600.5}
	const noneHeader = `{"alg":"none","kid":"k1","typ":"` + claim.TypePolicy + `"}`
	none := base64.RawURLEncoding.EncodeToString([]byte(noneHeader))
	verifiers := map[string]func(string, claim.Contents, claim.Expect) error{
		"recheck": keys.Recheck,
		"verify": func(token string, into claim.Contents, want claim.Expect) error {
			return jws.Verify(token, keys, into, want)
		},
	}
	for name, c := range map[string]struct{ token, cause string }{
		"valid":            {with(nil), ""},
		"audience list":    {with(unusual), ""},
		"none":             {none + "." + good[1] + ".", "not ES256"},
		"HMAC":             {forge(jose.HS256, keys["k1"], nil, nil), "not ES256"},
		"ES384":            {forge(jose.ES384, newKey(elliptic.P384()), nil, nil), "not ES256"},
		"foreign key":      {forge(jose.ES256, foreign, nil, nil), "signature"},
		"key in header":    {forge(jose.ES256, foreign, fields{"jwk": foreignPublic}, nil), "signature"},
		"retired key":      {forge(jose.ES256, key, fields{"kid": "k0"}, nil), "foreign or retired"},
		"critical header":  {forge(jose.ES256, key, fields{"crit": []string{"x"}, "x": 1}, nil), "claim"},
		"altered":          {good[0] + "." + other[1] + "." + good[2], "signature"},
		"no signature":     {good[0] + "." + good[1] + ".", "signature"},
		"approval's type":  {forge(jose.ES256, key, fields{"typ": claim.TypeApproval}, nil), "type"},
		"plain type":       {forge(jose.ES256, key, fields{"typ": "JWT"}, nil), "type"},
		"audience":         {with(fields{"aud": "billing"}), "audience"},
		"no audience":      {with(fields{"aud": nil}), "audience"},
		"issuer":           {with(fields{"iss": "other"}), "issuer"},
		"device":           {with(fields{"sub": "d2"}), "device"},
		"expired":          {with(fields{"exp": now}), "expired"},
		"no expiry":        {with(fields{"exp": nil}), "no expiry"},
		"early":            {with(fields{"nbf": now + 3600}), "clock"},
		"rolled back":      {with(fields{"policy_version": 4}), "rolled back"},
		"no version":       {with(fields{"policy_version": nil}), "no policy version"},
		"mistyped field":   {with(fields{"repositories": "a/b"}), "malformed"},
		"junk":             {"a.b", "malformed"},
		"larger than 1MiB": {with(fields{"policy": strings.Repeat("#", claim.MaxSize)}), "claim is"},
	} {
		for verifier, verify := range verifiers {
			err := verify(c.token, new(claim.Policy), claim.Expect{Issuer: "acme", Subject: "d1", MinVersion: 5})
			hasOtherCause := err != nil && !strings.Contains(err.Error(), c.cause)
			if (err == nil) != (c.cause == "") || hasOtherCause {
				t.Errorf("%s, %s: got %v, want %q", name, verifier, err, c.cause)
			}
		}
	}
}

func TestCovers(t *testing.T) {
	held := claim.Policy{Repositories: []string{"github.com/Acme/*", "git.example.com/shop"}}
	for remotes, want := range map[string]bool{
		"github.com/acme/shop":                    true,
		"github.com/me/fork github.com/acme/shop": true,
		"git.example.com/shop":                    true,
		"":                                        false,
		"github.com/acme-labs/shop":               false,
		"git.example.com/shop2":                   false,
		"other.example/github.com/acme/shop":      false,
	} {
		if err := held.Covers(strings.Fields(remotes)); (err == nil) != want {
			t.Errorf("%q: %v", remotes, err)
		}
	}
}
