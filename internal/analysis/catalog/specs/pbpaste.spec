[pbpaste]
does run "prints the clipboard"
style inert
example pbpaste => trust: run
