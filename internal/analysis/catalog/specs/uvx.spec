reach launcher

[uvx]
use uv @global
use uv tool run
example uvx ruff check . => trust: network
example uvx --from httpie http example.com => trust: network
example uvx --env-file .env tool => never: secret
