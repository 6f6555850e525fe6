package repo

import (
	"crypto/sha1" //nolint:gosec // git's own hash
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"strings"
)

// searchReftable returns the value of a reference in one table, which is empty if the table deletes it.
// The layout is that of git's technical/reftable.
func searchReftable(table, name string) (string, error) {
	file := cursor{rest: table}
	magic := file.take(4)
	version := file.number(1)
	file.take(3 + 8 + 8) // the size of a block, and the range of updates
	hashSize := sha1.Size
	if version == 2 && file.take(4) == "s256" {
		hashSize = sha256.Size
	}
	isKnown := version == 1 || version == 2
	if magic != "REFT" || !isKnown {
		return "", errCorrupt
	}
	// The length of the first block counts the file's header too.
	for before := len(table) - len(file.rest); file.take(1) == "r"; before = 0 {
		block := file.take(file.number(3) - before - 4)
		value, found, ok := searchRefBlock(block, name, hashSize)
		if !ok {
			return "", errCorrupt
		}
		if found {
			return value, nil
		}
		file.rest = strings.TrimLeft(file.rest, "\x00") // padding
	}
	if file.failed { // a footer must follow
		return "", errCorrupt
	}
	return "", fs.ErrNotExist
}

func searchRefBlock(block, name string, hashSize int) (value string, found, ok bool) {
	const deleted, plain, peeled, named = 0, 1, 2, 3
	restarts := bigEndian(block[max(0, len(block)-2):])
	c := cursor{rest: block}
	c.rest = c.take(len(block) - 2 - 3*restarts)
	var current []byte
	for c.rest != "" {
		kept := c.varint()
		sizeAndKind := c.varint()
		if kept > len(current) {
			return "", false, false
		}
		current = append(current[:kept], c.take(sizeAndKind>>3)...)
		c.varint() // the update that wrote it
		kind := sizeAndKind & 7
		switch kind {
		case deleted, plain, peeled: // with so many ids
			value = c.take(kind * hashSize)
		case named:
			value = symbolic + c.take(c.varint())
		default:
			c.fail()
		}
		if string(current) != name {
			continue
		}
		if kind != named {
			value = hex.EncodeToString([]byte(value[:min(hashSize, len(value))]))
		}
		return value, true, !c.failed
	}
	return "", false, !c.failed
}
