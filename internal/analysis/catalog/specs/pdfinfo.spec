[pdfinfo]
does query
style single-dash
flags -f= -l= -box -meta -isodates -rawdates -enc=
operands <read>
example pdfinfo docs/paper.pdf => read_only: read docs/paper.pdf
