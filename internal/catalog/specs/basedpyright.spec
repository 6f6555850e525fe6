same-as pyright
