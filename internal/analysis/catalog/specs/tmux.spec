reach far

[tmux]
does run
flags -V -2 -u -L= -S= -f=<source> -c=<script>
when -V #0: does query
# A semicolon starts another tmux command.
when $*=*;: also unknown "chains several commands"
when $*=kill-server: also machine
example tmux -V => read_only

[tmux list-sessions,ls|list-windows,lsw|list-panes,lsp|list-clients,lsc|list-buffers,lsb|has-session,has]
does query
flags -a -s -t= -F=
when -F=*#(*|*#{e:*|*#{t:*: also unknown "runs a command in a format"
example tmux list-panes -a -F '#{pane_id}' => read_only
example tmux ls -F '#(date)' => trust: unknown
example tmux ls \; kill-server => full_access: machine

[tmux display-message,display]
does query
flags -p -t= -F=
operands <value>
when $*=*#(*|*#{e:*|*#{t:*: also unknown "runs a command in a format"
when -F=*#(*|*#{e:*|*#{t:*: also unknown "runs a command in a format"
when -t|-F=*;: also unknown "chains several commands"
example tmux display-message -p '#S' => read_only

[tmux capture-pane,capturep]
does query
flags -p -a -e -C -J -N -q -t= -S= -E= -b=
when -S|-E=*#(*: also unknown "runs a command in a format"
example tmux capture-pane -pt work -S -50 => read_only

[tmux show-options,show|show-window-options,showw|list-keys,lsk]
does query
flags -g -s -w -p -q -v -A -t= -T=
operands <value>
when $*=*#(*: also unknown "runs a command in a format"
when -t|-T=*;: also unknown "chains several commands"

[tmux show-environment,showenv]
does query
flags -g -s -h -t=
operands <variable>
when #0: does secret "prints the environment"
when -t=*;: also unknown "chains several commands"
example tmux show-environment -g => never: secret

[tmux new-session,new|new-window,neww]
does run
flags -d -A -D -P -a -k -s= -n= -t= -x= -y= -F= -c=<dir> -e=<env>
operands <joined>
example tmux new-session -d -s work 'ls src' => trust: run
example tmux new -d 'rm -rf src' => never: destroy

[tmux split-window,splitw|respawn-pane,respawnp|respawn-window,respawnw]
does run
flags -d -h -v -b -f -k -P -t= -l= -p= -F= -c=<dir> -e=<env>
operands <joined>

[tmux run-shell,run|pipe-pane,pipep|if-shell,if]
does run
flags -b -o -I -O -t= -d=
operands <script> <value>...
example tmux run-shell 'cat .env' => never: secret

[tmux send-keys,send]
does run "types into another terminal"
flags -l -R -H -X -t= -N=
operands <elsewhere>
example tmux send-keys -t work 'make test' Enter => trust: run
example tmux send-keys -t work 'rm -rf src' Enter => never: destroy

[tmux load-buffer,loadb|source-file,source]
does run
flags -b= -t= -w -q
operands <read>...
example tmux load-buffer .env => never: secret

[tmux save-buffer,saveb]
does run
flags -a -b=
operands <write>

[tmux set-hook]
does implant "sets a command that tmux later runs"
style open
operands <value>...

[tmux kill-ser*]
does machine "ends every terminal and its programs"
example tmux kill-server => full_access: machine

[tmux kill-ses*|kill-window,killw|kill-pane,killp]
does run
flags -a -t=
when -a: does machine "ends every other terminal and its programs"
example tmux kill-session -t work => trust: run
