# The reference MCP servers, and the TypeScript SDK as their client.
command -v npm >/dev/null || apt_install nodejs npm
mcp_packages=(
  @modelcontextprotocol/sdk@1.32.3
  @modelcontextprotocol/server-everything@2026.8.31
  @modelcontextprotocol/server-filesystem@2026.8.31
)
if [[ "$(cat "$TOOLS/mcp/installed" 2>/dev/null)" != "${mcp_packages[*]}" ]]; then
  mkdir -p "$TOOLS/mcp"
  npm install --prefix "$TOOLS/mcp" --silent --no-audit --no-fund --ignore-scripts --save-exact "${mcp_packages[@]}"
  echo "${mcp_packages[*]}" >"$TOOLS/mcp/installed"
fi
export TOOLGATE_MCP_MODULES="$TOOLS/mcp/node_modules"
