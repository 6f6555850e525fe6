same-as markdownlint
