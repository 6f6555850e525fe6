package repo

import (
	"bytes"
	"crypto/sha1" //nolint:gosec // git's own hash
	"crypto/sha256"
	"slices"
	"strings"
	"time"
	"unsafe"
)

// indexFile is one file in the layout of gitformat-index(5), versions 2 to 4.
type indexFile struct {
	entries []entry
	link    string // the extension of a split index
	trees   string // the extension that holds the ids of unchanged directories
}

// entry is a file of the index. In a sparse index it may be a directory, whose name ends in a slash.
type entry struct {
	name  string
	fixed string // the stat data and the id
	flags int    // the extended ones in the upper half
}

const (
	statSize = 40

	regularMode   = 0o100000
	linkMode      = 0o120000
	submoduleMode = 0o160000

	flagStage     = 0x3000
	flagExtended  = 0x4000
	flagAssumed   = 0x8000       // unchanged
	flagIntended  = 0x2000 << 16 // to be added
	flagNotOnDisk = 0x4000 << 16 // skip-worktree
)

func (e *entry) id() string { return e.fixed[statSize:] }

func (e *entry) file() File { return File{e.name, e.id()} }

func (e *entry) changed() time.Time  { return timeAt(e.fixed) }
func (e *entry) modified() time.Time { return timeAt(e.fixed[8:]) }

func timeAt(data string) time.Time {
	return time.Unix(int64(bigEndian(data[:4])), int64(bigEndian(data[4:8])))
}

func (e *entry) size() int64 { return int64(bigEndian(e.fixed[36:40])) }

func (e *entry) mode() int { return bigEndian(e.fixed[24:28]) }

func (e *entry) isRegular() bool   { return e.mode()&^0o777 == regularMode && !e.isDir() }
func (e *entry) isLink() bool      { return e.mode() == linkMode }
func (e *entry) isSubmodule() bool { return e.mode() == submoduleMode }
func (e *entry) isDir() bool       { return strings.HasSuffix(e.name, "/") }

// digest hashes data in the format whose ids have a size.
func digest(data []byte, hashSize int) []byte {
	if hashSize == sha256.Size {
		return new(sha256.Sum256(data))[:]
	}
	return new(sha1.Sum(data))[:] //nolint:gosec // git's own hash
}

// parseIndex keeps the data, which may be megabytes, so the caller must not change it.
func parseIndex(data []byte, hashSize int) (file indexFile, err error) {
	if hashSize == 0 || len(data) < hashSize {
		return file, errCorrupt
	}
	body, sum := data[:len(data)-hashSize], data[len(data)-hashSize:]
	isSummed := len(bytes.Trim(sum, "\x00")) > 0 // index.skipHash leaves it out
	if isSummed && !bytes.Equal(sum, digest(body, hashSize)) {
		return file, errCorrupt
	}
	c := &cursor{rest: unsafe.String(unsafe.SliceData(body), len(body))}
	magic := c.take(4)
	version := c.number(4)
	if magic != "DIRC" || version < 2 || version > 4 {
		return file, errCorrupt
	}
	file.entries = readEntries(c, hashSize, version == 4)
	for c.rest != "" {
		name := c.take(4)
		content := c.take(c.number(4))
		isOptional := name >= "A" && name < "["
		switch {
		case name == "link":
			file.link = content
		case name == "TREE":
			file.trees = content
		case name != "sdir" && !isOptional:
			c.fail()
		}
	}
	if c.failed {
		return indexFile{}, errCorrupt
	}
	return file, nil
}

func readEntries(c *cursor, hashSize int, compressed bool) []entry {
	const maxName = 1 << 12 // or a small file could spell very many long names
	count := c.number(4)
	entries := make([]entry, 0, min(count, len(c.rest)/(statSize+hashSize)))
	var previous string
	for ; count > 0 && !c.failed; count-- {
		left := len(c.rest)
		e := entry{fixed: c.take(statSize + hashSize), flags: c.number(2)}
		if e.flags&flagExtended != 0 {
			e.flags |= c.number(2) << 16
		}
		if compressed {
			kept := len(previous) - c.varint()
			if kept < 0 || kept > maxName {
				c.fail()
				break
			}
			e.name = previous[:kept] + c.until(0)
			previous = e.name
		} else {
			e.name = c.until(0)
			c.take((len(c.rest) - left) & 7) // padding
		}
		entries = append(entries, e)
	}
	return entries
}

// mergeSplit applies a split index, whose link goes on with two bitmaps, to the entries of the shared one.
func mergeSplit(shared, own []entry, link *cursor) ([]entry, error) {
	deleted := readBitmap(link, len(shared))
	replaced := readBitmap(link, len(shared))
	var merged []entry
	for i, e := range shared {
		if replaced[i] {
			if len(own) == 0 {
				return nil, errCorrupt
			}
			e.fixed, e.flags = own[0].fixed, own[0].flags
			own = own[1:]
		}
		if !deleted[i] {
			merged = append(merged, e)
		}
	}
	if link.failed {
		return nil, errCorrupt
	}
	merged = slices.Concat(own, merged)
	slices.SortStableFunc(merged, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	return merged, nil
}

// readBitmap reads the first bits of an EWAH bitmap: runs of equal words, each followed by literal ones.
func readBitmap(c *cursor, size int) []bool {
	c.take(4) // the number of bits
	words := cursor{rest: c.take(8 * c.number(4))}
	c.take(4) // where the last run is
	var bits []bool
	for words.rest != "" && len(bits) < size {
		marker := uint64(words.number(8)) //nolint:gosec // only its bits count
		run := min(marker>>1&(1<<32-1), uint64(size/64+1))
		for range 64 * run {
			bits = append(bits, marker&1 != 0)
		}
		for literals := marker >> 33; literals > 0 && words.rest != ""; literals-- {
			literal := words.number(8)
			for bit := range 64 {
				bits = append(bits, literal>>bit&1 != 0)
			}
		}
	}
	return append(bits, make([]bool, max(0, size-len(bits)))...)
}

// SameStaging reports whether two index files stage the same, whatever else git has noted in them.
func SameStaging(a, b []byte) bool {
	for _, hashSize := range [...]int{sha1.Size, sha256.Size} {
		first, errFirst := parseIndex(a, hashSize)
		second, errSecond := parseIndex(b, hashSize)
		if errFirst == nil && errSecond == nil {
			return slices.EqualFunc(first.entries, second.entries, func(e, f entry) bool {
				return e.name == f.name && e.id() == f.id() && e.mode() == f.mode() && e.flags == f.flags
			})
		}
	}
	return false
}
