same-as pbpaste
