package repo

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxIndex = 256 << 20

// Tracks reports whether git's index holds the real path or anything below it.
// It is not safe for concurrent use.
func (r *Repo) Tracks(real string) bool {
	if !paths.Within(real, r.Root) {
		return false
	}
	if r.tracked == nil {
		index, _ := r.machine.ReadFile(r.GitDir+"/index", maxIndex)
		hashSize := 20
		if strings.Contains(read(r.machine, r.CommonDir+"/config"), "sha256") {
			hashSize = 32
		}
		r.tracked = indexNames(index, hashSize)
	}
	name := paths.Below(real, r.Root)
	_, found := slices.BinarySearch(r.tracked, name)
	at, _ := slices.BinarySearch(r.tracked, name+"/")
	holdsSome := at < len(r.tracked) && strings.HasPrefix(r.tracked[at], name+"/")
	return found || holdsSome || name == ""
}

// SurelyTracks is Tracks for a caller to whom a tracked file is the harmless one.
func (r *Repo) SurelyTracks(real string) bool { return r.Tracks(real) }

// indexNames reads the paths of an index in versions 2 to 4, as gitformat-index(5) lays them out.
func indexNames(index []byte, hashSize int) []string {
	const headerSize, statSize, extendedFlag = 12, 40, 0x40
	names := []string{}
	if len(index) < headerSize {
		return names
	}
	compressed, count := binary.BigEndian.Uint32(index[4:]) == 4, binary.BigEndian.Uint32(index[8:])
	var previous string
	for entry := index[headerSize:]; count > 0 && len(entry) > statSize+hashSize+4; count-- {
		start := statSize + hashSize + 2
		if entry[start-2]&extendedFlag != 0 {
			start += 2
		}
		kept := 0
		if compressed {
			drop := -1
			for more := true; more && start < len(entry) && drop < len(previous); start++ {
				drop, more = (drop+1)<<7|int(entry[start]&0x7f), entry[start]&0x80 != 0
			}
			kept = min(max(0, len(previous)-drop), len(previous))
		}
		length := bytes.IndexByte(entry[start:], 0)
		if length < 0 {
			break
		}
		previous = previous[:kept] + string(entry[start:start+length])
		names = append(names, previous)
		end := start + length + 1
		if !compressed {
			end = (end + 7) &^ 7
		}
		entry = entry[min(end, len(entry)):]
	}
	return names
}
