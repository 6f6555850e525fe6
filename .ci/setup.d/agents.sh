# The real agents that e2e/ drives, with a Node that is new enough for all of them.
apt_install bsdutils iproute2 tmux util-linux

export TOOLGATE_E2E_AGENTS="$TOOLS/agents/node_modules/.bin:$TOOLS/node22/bin"
agent_packages="@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 @google/gemini-cli@0.72.0 @github/copilot@1.0.102 opencode-ai@1.19.5"

[ -x "$TOOLS/node22/bin/node" ] || micromamba create -y -q -p "$TOOLS/node22" -c conda-forge nodejs=22
if [ "$(cat "$TOOLS/agents/installed" 2>/dev/null)" != "$agent_packages" ]; then
  # shellcheck disable=SC2086
  PATH="$TOOLS/node22/bin:$PATH" npm install --prefix "$TOOLS/agents" --no-audit --no-fund --save-exact $agent_packages
  echo "$agent_packages" >"$TOOLS/agents/installed"
fi
