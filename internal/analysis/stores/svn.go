package stores

import (
	"bytes"
	"encoding/binary"
)

// svnTracked reads wc.db, an SQLite database in whose tables of files the second column is the name.
// It takes that column of every row on every page, since a name too many does no harm.
func (s *Store) svnTracked(visit Visitor) error {
	const fileHeader, smallestPage, tableLeaf = 100, 512, 13
	data, err := s.read("wc.db")
	if err != nil {
		return err
	}
	if len(data) < fileHeader || !bytes.HasPrefix(data, []byte("SQLite format 3\x00")) || s.has("wc.db-wal") {
		return errForm
	}
	size := int(binary.BigEndian.Uint16(data[16:]))
	if size < smallestPage || len(data)%size != 0 {
		return errForm
	}
	for at := size; at < len(data); at += size { // the first page holds only the schema
		page := data[at : at+size]
		if page[0] == tableLeaf && !visitRows(page, visit) {
			err = errForm
		}
	}
	return err
}

// visitRows visits the second column of a page's rows, where that is text. It reports whether it could read them all.
func visitRows(page []byte, visit Visitor) bool {
	const pageHeader = 8
	count := int(binary.BigEndian.Uint16(page[3:]))
	if pageHeader+2*count > len(page) {
		return false
	}
	for i := range count {
		start := int(binary.BigEndian.Uint16(page[pageHeader+2*i:]))
		name, ok := secondColumn(page[min(start, len(page)):], len(page))
		if !ok {
			return false
		}
		if name != "" {
			visit(name)
		}
	}
	return true
}

// secondColumn returns the text that follows a small number at the start of a cell's row, or "" for any other row.
func secondColumn(cell []byte, pageSize int) (text string, ok bool) {
	const firstText = 13 // the types from here on that are odd
	length, cell := sqliteNumber(cell)
	_, row := sqliteNumber(cell) // after its id
	if length > pageSize-35 {    // the rest of the row is on other pages, and only so much is surely here
		length = (pageSize-12)*32/255 - 23
	}
	if length > len(row) {
		return "", false
	}
	start, types := sqliteNumber(row[:length])
	first, types := sqliteNumber(types)
	second, _ := sqliteNumber(types)
	switch {
	case second < firstText || second%2 == 0:
		return "", true
	case 1 <= first && first <= 4: // a number of so many bytes
		start += first
	case first != 8 && first != 9: // 0 and 1 take none
		return "", true
	}
	end := start + (second-firstText)/2
	if end > length {
		return "", false
	}
	return string(row[start:end]), true
}

// sqliteNumber reads a number of seven bits to a byte, the highest first. One past any size here is cut down.
func sqliteNumber(data []byte) (number int, rest []byte) {
	const largest = 1 << 23
	for i, b := range data {
		number = min(number<<7|int(b&0x7f), largest)
		if b < 0x80 {
			return number, data[i+1:]
		}
	}
	return largest, nil
}
