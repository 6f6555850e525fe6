reach anything

[iex]
use elixir
example iex -S mix phx.server => auto_run: code
example iex --remsh app@db.example.com => trust
