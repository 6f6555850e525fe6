package mcpwire

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// verbatim starts an ID that stands for a number which the SDK would round.
const verbatim = nul + "number:"

// ParseID reads a request's ID. It is not valid unless the value is a string or a number.
func ParseID(value jsontext.Value) (id jsonrpc.ID) {
	var raw any
	switch value.Kind() {
	case '"':
		if text := jsonobj.Unquote(value); !strings.HasPrefix(text, verbatim) {
			raw = text
		}
	case '0':
		raw = verbatim + string(value)
		const exactDigits = 15 // that a float64 always holds
		if len(value) <= exactDigits {
			if number, err := strconv.ParseInt(string(value), 10, 64); err == nil {
				raw = float64(number)
			}
		}
	}
	id, _ = jsonrpc.MakeID(raw) // it takes these types
	return id
}

// FormatID undoes ParseID.
func FormatID(id jsonrpc.ID) jsontext.Value {
	switch raw := id.Raw().(type) {
	case int64:
		return strconv.AppendInt(nil, raw, 10)
	case string:
		if number, ok := strings.CutPrefix(raw, verbatim); ok {
			return jsontext.Value(number)
		}
		return jsonobj.Quote(raw)
	}
	return jsontext.Value("null")
}
