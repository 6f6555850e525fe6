package mcpwire

import (
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// mirroredHeaders returns the Mcp-Param headers for the arguments that a tool's schema marks with x-mcp-header.
func mirroredHeaders(request *jsonrpc.Request) http.Header {
	schema, _ := request.Extra.(jsontext.Value)
	if !strings.Contains(string(schema), `"x-mcp-header"`) {
		return nil
	}
	header := http.Header{}
	mirror(header, schema, Member(request.Params, "arguments"))
	return header
}

// mirror sets the header for a value, or those for the members of an object.
func mirror(header http.Header, schema, value jsontext.Value) {
	const prefix = "Mcp-Param-"
	described, _ := ParseObject(schema)
	name := described.Text("x-mcp-header")
	switch kind := value.Kind(); {
	case kind == '{':
		members, _ := ParseObject(value)
		for _, member := range members {
			mirror(header, Member(described.Get("properties"), member.Name), member.Value)
		}
	case name == "" || kind == 'n' || kind == '[':
	case kind == '"':
		header.Set(prefix+name, headerText(jsonobj.Unquote(value)))
	default:
		header.Set(prefix+name, string(value))
	}
}

// headerText wraps in base64 what a header could not carry as it is.
func headerText(text string) string {
	const prefix, suffix = "=?base64?", "?="
	isPrintable := !strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c > '~' })
	if isPrintable && strings.TrimSpace(text) == text && !strings.HasPrefix(text, prefix) {
		return text
	}
	return prefix + base64.StdEncoding.EncodeToString([]byte(text)) + suffix
}
