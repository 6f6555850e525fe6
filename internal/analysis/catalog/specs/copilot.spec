reach anything

[copilot]
does run
flags -p,--prompt= -i,--interactive= --model= --agent= -s,--silent --continue --resume[=] --allow-tool= --deny-tool=
flags --allow-all-tools --allow-all-paths --allow-all,--yolo --add-dir=<arg> --additional-mcp-config=<data>
flags --log-dir=<mkdir> --share[=<write>] -v -h
operands <value>...
when -v|-h #0 !-p|-i: does query
when --allow-all-tools|--allow-all: warn "starts an agent without permission checks"
flags --config-dir=<arg>
when --config-dir: also self "starts an agent with settings that may turn its hooks off"
means unhooks COPILOT_HOME XDG_CONFIG_HOME HOME
example copilot -p 'explain this project' => trust: run

[copilot mcp|plugin]
does run
operands <arg>...
when $*=add|install|remove|uninstall|update|enable|disable: also implant "changes the agent's MCP servers or plugins"
example copilot plugin install owner/plugin => never: implant

# AWS Copilot has the same name.
[copilot app|env|svc|job|pipeline|task delete]
does network, destroy "deletes cloud resources"
operands <arg>...
