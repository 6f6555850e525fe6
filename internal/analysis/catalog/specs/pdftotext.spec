[pdftotext]
does query
style single-dash
flags -f= -l= -r= -x= -y= -W= -H= -layout -raw -table -tsv -bbox -bbox-layout -htmlmeta -nopgbrk -q -enc= -eol= -opw= -upw= -v
operands <read> <write>
when $2=-: operands <read> <value>
# Alone, the document gets a text file beside it.
when #1: operands <edit>
example pdftotext -layout docs/paper.pdf - => read_only: read docs/paper.pdf
example pdftotext docs/paper.pdf out.txt => auto_edit: write out.txt
example pdftotext docs/paper.pdf => auto_edit
