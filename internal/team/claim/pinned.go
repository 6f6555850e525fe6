package claim

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/go-json-experiment/json"
)

// Keys maps key ids to P-256 public keys, as uncompressed points.
type Keys map[string][]byte

// Find returns the key with an id.
func (k Keys) Find(id string) (*ecdsa.PublicKey, error) {
	point, ok := k[id]
	if !ok {
		return nil, fmt.Errorf("the claim's key %q is foreign or retired", id)
	}
	return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
}

// ErrSignature means that a claim was altered, or signed by another key than it names.
var ErrSignature = errors.New("the claim's signature does not hold")

// Recheck verifies a claim that package jws has accepted before, in case it has been swapped or has aged since.
// It stands apart because every JOSE library links package net, which would slow the start of each hook call.
func (k Keys) Recheck(token string, into Contents, want Expect) error {
	var header struct {
		Algorithm string   `json:"alg"`
		KeyID     string   `json:"kid"`
		Type      string   `json:"typ"`
		Critical  []string `json:"crit"`
	}
	parts, err := split(token)
	if err != nil || json.Unmarshal(parts[0], &header) != nil || header.Critical != nil {
		return errors.New("the claim is malformed")
	}
	if header.Algorithm != "ES256" {
		return fmt.Errorf("the claim's algorithm is %q, not ES256", header.Algorithm)
	}
	key, err := k.Find(header.KeyID)
	if err != nil {
		return err
	}
	signed := token[:strings.LastIndexByte(token, '.')]
	if !verifyES256(key, signed, parts[2]) {
		return ErrSignature
	}
	return Read(header.Type, parts[1], into, want)
}

// verifyES256 checks a signature as RFC 7518 spells it: two scalars of a fixed size, back to back.
func verifyES256(key *ecdsa.PublicKey, signed string, signature []byte) bool {
	const scalarSize = 32
	if len(signature) != 2*scalarSize {
		return false
	}
	digest := sha256.Sum256([]byte(signed))
	r := new(big.Int).SetBytes(signature[:scalarSize])
	s := new(big.Int).SetBytes(signature[scalarSize:])
	return ecdsa.Verify(key, digest[:], r, s)
}

// split decodes a token's header, payload and signature.
func split(token string) (parts [3][]byte, err error) {
	if len(token) > MaxSize || strings.Count(token, ".") != len(parts)-1 {
		return parts, errors.New("not a compact JWS")
	}
	for i, text := range strings.Split(token, ".") {
		parts[i], err = base64.RawURLEncoding.Strict().DecodeString(text)
		if err != nil {
			break
		}
	}
	return parts, err
}
