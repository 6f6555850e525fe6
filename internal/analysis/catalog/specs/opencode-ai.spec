same-as opencode
