[sponge]
does query
flags -a
operands <write>
example sort README.md | sponge README.md => auto_edit: write README.md
example echo x | sponge ~/.zshrc => never: implant
