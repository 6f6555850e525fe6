// Package jws signs and verifies claims, with ES256 alone.
package jws

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"errors"
	"fmt"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/team/claim"
)

// Key is a signing key.
type Key struct {
	ID      string
	Private *ecdsa.PrivateKey
}

// Sign returns a claim as a JWT.
func (k Key) Sign(contents claim.Contents) (string, error) {
	payload, err := json.Marshal(contents)
	if err != nil {
		return "", err
	}
	key := jose.SigningKey{Algorithm: jose.ES256, Key: jose.JSONWebKey{Key: k.Private, KeyID: k.ID}}
	options := new(jose.SignerOptions).WithType(jose.ContentType(contents.Type()))
	signer, err := jose.NewSigner(key, options)
	if err != nil {
		return "", err
	}
	signed, err := signer.Sign(payload)
	if err != nil {
		return "", err
	}
	return signed.CompactSerialize()
}

// Public returns the key as a key set lists it.
func (k Key) Public() jose.JSONWebKey {
	return jose.JSONWebKey{Key: &k.Private.PublicKey, KeyID: k.ID, Algorithm: string(jose.ES256), Use: "sig"}
}

// ParseKeys reads a JSON Web Key Set. As RFC 7517 asks, it passes over the keys that it has no use for.
func ParseKeys(set []byte) (claim.Keys, error) {
	var listed struct {
		Keys []jsontext.Value `json:"keys"`
	}
	if err := json.Unmarshal(set, &listed); err != nil {
		return nil, fmt.Errorf("the key set is malformed: %w", err)
	}
	keys := claim.Keys{}
	for _, text := range listed.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(text) != nil || !isUsable(&key) {
			continue
		}
		if public, ok := key.Key.(*ecdsa.PublicKey); ok && public.Curve == elliptic.P256() {
			keys[key.KeyID], _ = public.Bytes() // the library has checked the point
		}
	}
	if len(keys) == 0 {
		return nil, errors.New("the key set holds no ES256 public key with a key id")
	}
	return keys, nil
}

// isUsable reports whether a key has an id, and is meant for nothing else than ES256 signatures.
func isUsable(key *jose.JSONWebKey) bool {
	signs := key.Use == "" || key.Use == "sig"
	isES256 := key.Algorithm == "" || key.Algorithm == string(jose.ES256)
	return key.KeyID != "" && signs && isES256
}

// Verify checks a JWT's signature and contents.
func Verify(token string, keys claim.Keys, into claim.Contents, want claim.Expect) error {
	if len(token) > claim.MaxSize {
		return fmt.Errorf("the claim is larger than the limit of %d MiB", claim.MaxSize>>20)
	}
	signed, err := jose.ParseSignedCompact(token, []jose.SignatureAlgorithm{jose.ES256})
	if other, ok := errors.AsType[*jose.ErrUnexpectedSignatureAlgorithm](err); ok {
		return fmt.Errorf("the claim's algorithm is %q, not ES256", other.Got)
	}
	if err != nil {
		return fmt.Errorf("the claim is malformed: %w", err)
	}
	header := signed.Signatures[0].Protected
	key, err := keys.Find(header.KeyID)
	if err != nil {
		return err
	}
	payload, err := signed.Verify(key)
	if err != nil {
		return claim.ErrSignature
	}
	typ, _ := header.ExtraHeaders[jose.HeaderType].(string)
	return claim.Read(typ, payload, into, want)
}
