[link]
does query
operands <link> <to-exact>
example link README.md intro.md => auto_edit: write intro.md
example link .env notes => never: secret
