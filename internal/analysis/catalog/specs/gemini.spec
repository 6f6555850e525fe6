reach anything
reach far extensions

[gemini]
does run
flags -p,--prompt= -i,--prompt-interactive= -m,--model= -o,--output-format= -s,--sandbox -d,--debug -y,--yolo
flags --approval-mode= -e,--extensions= --include-directories=<arg> -r,--resume[=] -v -h
operands <value>...
when -v|-h #0 !-p|-i: does query
when -y: warn "starts an agent without permission checks"
means unhooks GEMINI_CLI_HOME GEMINI_CLI_*_PATH GEMINI_CLI_TRUST_WORKSPACE HOME
example gemini -p 'explain this project' => trust: run

[gemini mcp add|remove|enable|disable]
does run, implant "changes the agent's MCP servers"
operands <value>...
example gemini mcp add files npx some-server => never: implant

[gemini extensions,extension|skills,skill|hooks,hook install|uninstall|link|update|enable|disable|config|migrate]
does run, implant "changes the agent's extensions"
operands <arg>...
