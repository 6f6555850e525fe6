same-as sudoedit
