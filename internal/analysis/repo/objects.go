package repo

import (
	"bufio"
	"compress/zlib"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// The limits on what one call reads of a repository's objects.
const (
	maxObjects     = 50_000
	maxObjectBytes = 64 << 20
)

const hexDigits = "0123456789abcdef"

var errTooMany = errors.New("too many of git's objects to look through")

// object is a commit, tree, tag or blob. What a blob holds is read only on request.
type object struct{ kind, data string }

// objects reads a repository's loose and packed objects.
type objects struct {
	machine   *paths.Machine
	hashSize  int
	dirs      []string // its own, and those that it borrows from
	packs     []*pack
	partial   bool // some pack could not be read
	withBlobs bool

	byID     map[string]object
	inflater io.Reader
	buffer   *bufio.Reader
	count    int // of what has been inflated
	bytes    int
}

func (r *Repo) theObjects() *objects {
	if r.objects == nil {
		r.objects = r.openObjects()
	}
	return r.objects
}

func (r *Repo) openObjects() *objects {
	o := &objects{machine: r.machine, hashSize: r.hashSize(), byID: map[string]object{}}
	o.addDir(r.CommonDir + "/objects")
	return o
}

func (o *objects) addDir(dir string) {
	const maxDirs = 16
	if len(o.dirs) == maxDirs || o.hashSize == 0 {
		o.partial = true
		return
	}
	o.dirs = append(o.dirs, dir)
	for _, file := range o.readDir(dir + "/pack") {
		if stem, isIndex := strings.CutSuffix(file.Name(), ".idx"); isIndex {
			o.packs = append(o.packs, &pack{objects: o, stem: dir + "/pack/" + stem})
		}
	}
	for line := range strings.Lines(read(o.machine, dir+"/info/alternates")) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			o.addDir(paths.Join(dir, line))
		}
	}
}

// readDir lists a folder that need not exist.
func (o *objects) readDir(dir string) []fs.DirEntry {
	files, err := o.machine.ReadDir(dir)
	o.partial = o.partial || isUnreadable(err)
	return files
}

// get reads the object with an id that something else has named, so that its absence is a fault.
func (o *objects) get(id string) (object, error) {
	if found, ok := o.byID[id]; ok {
		return found, nil
	}
	found, err := o.load(id)
	if err == nil {
		o.byID[id] = found
	}
	return found, err
}

func (o *objects) load(id string) (object, error) {
	if len(id) != o.hashSize || id == "" {
		return object{}, errCorrupt
	}
	name := hex.EncodeToString([]byte(id))
	for _, dir := range o.dirs {
		found, err := o.loose(dir + "/" + name[:2] + "/" + name[2:])
		if !paths.Absent(err) {
			return found, err
		}
	}
	for _, p := range o.packs {
		if offset, ok := p.find(id); ok {
			return p.read(offset)
		}
	}
	return object{}, errCorrupt
}

func (o *objects) loose(file string) (object, error) {
	const kindSize = int64(len("blob"))
	start, err := o.inflate(file, 0, kindSize)
	if err != nil || start == "blob" && !o.withBlobs {
		return object{kind: start}, err
	}
	rest, err := o.inflateMore(maxObjectBytes)
	c := cursor{rest: start + rest}
	kind := c.until(' ')
	c.until(0) // its size
	return object{kind, c.rest}, err
}

// inflate starts on the compressed data at an offset of a file, and returns its first bytes.
func (o *objects) inflate(file string, offset, limit int64) (string, error) {
	source := io.NewSectionReader(fileAt{o.machine, file}, offset, math.MaxInt64-offset)
	var err error
	if used, ok := o.inflater.(zlib.Resetter); ok { // a new one is large
		o.buffer.Reset(source)
		err = used.Reset(o.buffer, nil)
	} else {
		o.buffer = bufio.NewReader(source)
		o.inflater, err = zlib.NewReader(o.buffer)
	}
	if err != nil {
		return "", err
	}
	return o.inflateMore(limit)
}

func (o *objects) inflateMore(limit int64) (string, error) {
	data, err := io.ReadAll(io.LimitReader(o.inflater, limit))
	return string(data), errors.Join(err, o.spend(len(data)))
}

func (o *objects) spend(bytes int) error {
	o.count++
	o.bytes += bytes
	if o.count > maxObjects || o.bytes >= maxObjectBytes {
		return errTooMany
	}
	return nil
}

// startingWith returns the ids that start with some hexadecimal digits.
func (o *objects) startingWith(digits string) (ids []string, err error) {
	first, _ := hex.DecodeString(digits[:2])
	for _, dir := range o.dirs {
		for _, file := range o.readDir(dir + "/" + digits[:2]) {
			id, err := decodeID(digits[:2] + file.Name())
			if err == nil && strings.HasPrefix(file.Name(), digits[2:]) {
				ids = append(ids, id)
			}
		}
	}
	for _, p := range o.packs {
		bucket, _ := p.bucket(first[0])
		for id := range slices.Chunk(bucket, o.hashSize) {
			if strings.HasPrefix(hex.EncodeToString(id), digits) {
				ids = append(ids, string(id))
			}
		}
	}
	if o.partial {
		return nil, errCorrupt
	}
	return ids, nil
}

// fileAt makes an io.ReaderAt of a machine's file.
type fileAt struct {
	fsys paths.FS
	name string
}

func (f fileAt) ReadAt(piece []byte, offset int64) (int, error) {
	return f.fsys.ReadAt(f.name, piece, offset)
}

// hashSize returns the length of an object's id, or 0 if it is unknown. An include has no say in it.
func (r *Repo) hashSize() int {
	settings, ok := parseConfig(read(r.machine, r.CommonDir+"/config"))
	format, _ := (&Config{Settings: settings}).Last("extensions.objectformat")
	switch {
	case !ok:
		return 0
	case format == "" || format == "sha1":
		return sha1.Size
	case format == "sha256":
		return sha256.Size
	}
	return 0
}
