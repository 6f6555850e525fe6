same-as zgrep
