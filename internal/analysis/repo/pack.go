package repo

import (
	"cmp"
	"errors"
	"sort"
	"strings"
)

// pack is a file of many objects with its index of version 2, as gitformat-pack(5) lays them out.
type pack struct {
	objects *objects
	stem    string // the path of both files without its extension
	fanout  string // for each first byte, how many ids start with it or a lower one
	byPlace map[int]object
	depth   int // of the deltas being resolved
}

const (
	packIndexMagic = "\xfftOc\x00\x00\x00\x02"
	packIDsAt      = len(packIndexMagic) + 256*4
)

// piece reads from the index.
func (p *pack) piece(offset, size int) []byte {
	if size < 0 || size > maxObjectBytes {
		p.objects.partial = true
		return nil
	}
	data := make([]byte, size)
	n, _ := p.objects.machine.ReadAt(p.stem+".idx", data, int64(offset))
	if n < size {
		p.objects.partial = true
		return nil
	}
	return data
}

// upTo returns how many ids start with a byte below the given one.
func (p *pack) upTo(first int) int { return bigEndian(p.fanout[max(0, first-1)*4 : first*4]) }

// bucket returns the ids that start with a byte, and how many come before them.
func (p *pack) bucket(first byte) (ids []byte, before int) {
	if p.fanout == "" {
		fanout, isKnown := strings.CutPrefix(string(p.piece(0, packIDsAt)), packIndexMagic)
		if !isKnown {
			p.objects.partial = true
			return nil, 0
		}
		p.fanout = fanout
	}
	size := p.objects.hashSize
	before = p.upTo(int(first))
	return p.piece(packIDsAt+before*size, (p.upTo(int(first)+1)-before)*size), before
}

// find returns where an object lies in the pack.
func (p *pack) find(id string) (offset int, found bool) {
	const isLarge = 1 << 31
	size := len(id)
	if size == 0 {
		return 0, false
	}
	ids, before := p.bucket(id[0])
	at, found := sort.Find(len(ids)/size, func(i int) int { return strings.Compare(id, string(ids[i*size:][:size])) })
	if !found {
		return 0, false
	}
	count := p.upTo(256)
	offsetsAt := packIDsAt + count*(size+4) // after the ids and their checksums
	offset = bigEndian(string(p.piece(offsetsAt+(before+at)*4, 4)))
	if offset&isLarge != 0 {
		offset = bigEndian(string(p.piece(offsetsAt+count*4+(offset-isLarge)*8, 8)))
	}
	return offset, true
}

func (p *pack) read(offset int) (object, error) {
	const maxDepth = 4096
	if found, ok := p.byPlace[offset]; ok {
		return found, nil
	}
	if offset <= 0 || p.depth == maxDepth {
		return object{}, errCorrupt
	}
	p.depth++
	found, err := p.unpack(offset)
	p.depth--
	if err != nil {
		return object{}, err
	}
	if p.byPlace == nil {
		p.byPlace = map[int]object{}
	}
	p.byPlace[offset] = found
	return found, nil
}

func (p *pack) unpack(offset int) (found object, err error) {
	const deltaByOffset, deltaByID = 6, 7
	var header [64]byte
	n, _ := p.objects.machine.ReadAt(p.stem+".pack", header[:], int64(offset))
	c := cursor{rest: string(header[:n])}
	c.skipSize()
	kind := header[0] >> 4 & 7
	switch kind {
	case deltaByOffset:
		found, err = p.read(offset - c.varint())
	case deltaByID:
		base, _ := p.find(c.take(p.objects.hashSize))
		found, err = p.read(base)
	default:
		found.kind = [8]string{1: "commit", 2: "tree", 3: "blob", 4: "tag"}[kind]
	}
	if err != nil || c.failed || found.kind == "" {
		return object{}, errCorrupt
	}
	if found.kind == "blob" && !p.objects.withBlobs {
		return found, nil
	}
	data, err := p.objects.inflate(p.stem+".pack", int64(offset+n-len(c.rest)), maxObjectBytes)
	if err != nil || kind < deltaByOffset {
		return object{found.kind, data}, err
	}
	found.data, err = applyDelta(found.data, data)
	return found, errors.Join(err, p.objects.spend(len(found.data)))
}

func applyDelta(base, delta string) (string, error) {
	const copies, largest = 0x80, 0x10000
	var result strings.Builder
	c := cursor{rest: delta}
	c.skipSize() // of the base
	c.skipSize() // of the result
	for c.rest != "" {
		step := c.number(1)
		if step&copies == 0 {
			result.WriteString(c.take(step))
			continue
		}
		// Its other bits say which bytes of the offset and of the size follow.
		var fields int
		for i := range 7 {
			fields |= c.number(step>>i&1) << (8 * i)
		}
		offset, size := fields&(1<<32-1), cmp.Or(fields>>32, largest)
		if offset+size > len(base) || result.Len() > maxObjectBytes {
			return "", errCorrupt
		}
		result.WriteString(base[offset : offset+size])
	}
	if c.failed {
		return "", errCorrupt
	}
	return result.String(), nil
}
