// Package released tests that every format which a release has stored can still be read. See testdata/README.md.
package released
