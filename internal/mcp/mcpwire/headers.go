package mcpwire

import (
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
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

// Member returns the value that some keys lead to through nested objects, or nil.
func Member(value []byte, keys ...string) jsontext.Value {
	for _, key := range keys {
		object, _ := ParseObject(value) // what is no object has no members
		value = object.Get(key)
	}
	return value
}

func mirror(header http.Header, schema, value jsontext.Value) {
	described, _ := ParseObject(schema)
	switch name := "Mcp-Param-" + described.Text("x-mcp-header"); {
	case value.Kind() == '{':
		members, _ := ParseObject(value)
		for _, member := range members {
			mirror(header, Member(described.Get("properties"), member.Name), member.Value)
		}
	case described.Text("x-mcp-header") == "" || value.Kind() == 'n' || value.Kind() == '[':
	case value.Kind() == '"':
		header.Set(name, headerText(Object{{Value: value}}.Text("")))
	default:
		header.Set(name, string(value))
	}
}

// headerText wraps in base64 what a header could not carry as it is.
func headerText(text string) string {
	const prefix, suffix = "=?base64?", "?="
	if strings.TrimSpace(text) == text && !strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c > '~' }) && !strings.HasPrefix(text, prefix) {
		return text
	}
	return prefix + base64.StdEncoding.EncodeToString([]byte(text)) + suffix
}
