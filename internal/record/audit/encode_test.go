package audit

import (
	"reflect"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
)

// fill gives every exported field a value, so that one that encode forgets shows.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString("a \"b\":\n\x00[")
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(7)
	case reflect.Uint8:
		v.SetUint(1)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0))
		fill(v.Index(1))
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				fill(v.Field(i))
			}
		}
	}
}

func TestEncodeFollowsTheTags(t *testing.T) {
	var full Entry
	fill(reflect.ValueOf(&full).Elem())
	full.Time = time.Date(2027, 1, 2, 3, 4, 5, 600, time.UTC)
	full.Args = []byte("{\n\"a\": [1]}")
	for _, entry := range []Entry{{}, full} {
		want, err := json.Marshal(&entry)
		if got := encode(&entry); err != nil || string(got) != string(want) {
			t.Errorf("got  %s\nwant %s (%v)", got, want, err)
		}
	}
}
