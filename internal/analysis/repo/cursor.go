package repo

import "strings"

// cursor reads git's binary formats. Once it runs past the end it stays failed and returns nothing, so that a reader
// needs to check only once.
type cursor struct {
	rest   string
	failed bool
}

func (c *cursor) fail() {
	c.rest = ""
	c.failed = true
}

func (c *cursor) take(size int) string {
	if size < 0 || size > len(c.rest) {
		c.fail()
		return ""
	}
	taken := c.rest[:size]
	c.rest = c.rest[size:]
	return taken
}

// until reads up to a separator, which it drops.
func (c *cursor) until(separator byte) string {
	taken := c.take(strings.IndexByte(c.rest, separator))
	c.take(1)
	return taken
}

// number reads a big-endian number of so many bytes.
func (c *cursor) number(size int) int { return bigEndian(c.take(size)) }

func bigEndian(data string) (n int) {
	for i := range len(data) {
		n = n<<8 | int(data[i])
	}
	return n
}

// varint reads a number in the encoding of a pack's offsets, which indexes and reftables use too.
func (c *cursor) varint() int {
	const maxBytes = 8
	n := -1
	for range maxBytes {
		b := c.number(1)
		n = (n+1)<<7 | b&0x7f
		if b&0x80 == 0 {
			return n
		}
	}
	c.fail()
	return 0
}

// skipSize passes a number whose bytes, all but the last, have their top bit set.
func (c *cursor) skipSize() {
	for more := true; more; {
		more = c.number(1)&0x80 != 0
	}
}
