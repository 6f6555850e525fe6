[sponge]
does query
flags -a
operands <write>
means appends -a
example sort README.md | sponge README.md => auto_edit: write README.md
example echo x | sponge ~/.zshrc => never: implant
