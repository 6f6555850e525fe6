package paths

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// disk is this machine's file system.
type disk struct{}

func (disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(filepath.FromSlash(name)) }
func (disk) Lstat(name string) (fs.FileInfo, error)     { return os.Lstat(filepath.FromSlash(name)) }
func (disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(filepath.FromSlash(name)) }

// ReadLink makes one system call, without garbage: this is most of what judging a file costs.
func (disk) ReadLink(name string) (string, error) {
	var target [MaxPath]byte
	n, err := syscall.Readlink(filepath.FromSlash(name), target[:])
	if errno, _ := err.(syscall.Errno); errno == syscall.EINVAL { //nolint:errorlint // never wrapped
		return "", nil
	}
	return filepath.ToSlash(string(target[:max(n, 0)])), err
}

// ReadFile, unlike os.ReadFile, never waits on a FIFO or a device.
func (disk) ReadFile(name string, limit int64) ([]byte, error) {
	file, err := os.OpenFile(filepath.FromSlash(name), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() && name != os.DevNull:
		return nil, fmt.Errorf("%s: not a regular file", name)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, limit>>20)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit))
	return data.Bytes(), err
}

func (disk) ReadAt(name string, piece []byte, offset int64) (int, error) {
	file, err := os.OpenFile(filepath.FromSlash(name), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.ReadAt(piece, offset)
}
