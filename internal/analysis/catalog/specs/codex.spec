reach anything
reach far mcp

[codex]
does run
globals -m,--model= -c,--config= -p,--profile= -s,--sandbox= -a,--ask-for-approval= -C,--cd=<dir> --add-dir=<arg>
globals -i,--image=<read> --enable= --disable= --full-auto --oss --search --dangerously-bypass-approvals-and-sandbox,--yolo
flags -V -h
operands <value>...
when -V|-h #0: does query
globals --ignore-user-config
when --disable=*hooks*: also self "starts an agent without its hooks"
when --ignore-user-config: also self "starts an agent without its hooks"
when -c=hooks*|features*hooks*|projects*: also self "starts an agent with settings that may turn its hooks off"
means unhooks CODEX_HOME HOME
when --yolo: warn "starts an agent without permission checks"

[codex exec,e|review|resume]
does run
flags --json --skip-git-repo-check --ephemeral --last --uncommitted --base= --commit= --color=
flags -o,--output-last-message=<write> --output-schema=<read>
operands <value>...
example codex exec review --base main => trust: run
example codex exec -o ~/other/answer.txt 'summarise the project' => full_access

[codex sandbox]
does run
operands <arg>...
when #2+: operands <value> <command>

[codex mcp add|remove]
does run, implant "changes the agent's MCP servers"
operands <value>...
example codex mcp add files -- npx -y some-server => never: implant

[codex features enable|disable]
does run, implant "changes the agent's settings"
operands <arg>...

[codex plugin,plugins]
does run
operands <arg>...
when $*=add|install|remove|uninstall|enable|disable|upgrade: also implant "changes the agent's plugins"
