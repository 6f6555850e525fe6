[autoflake]
use autopep8
example autoflake -ri src => auto_run: code
