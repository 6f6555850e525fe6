[lzma]
use gzip @compress
when #1+ !-d|-c|-l|-t: also <suffix> .lzma
example lzma README.md => auto_edit: write README.md.lzma
