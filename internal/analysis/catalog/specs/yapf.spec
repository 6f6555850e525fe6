[yapf]
use autopep8
example yapf -ri src => auto_run: code
