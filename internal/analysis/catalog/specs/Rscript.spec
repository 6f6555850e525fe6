reach launcher

[Rscript]
does code
style stop
flags -e= --vanilla --verbose --no-save --no-restore --no-environ --no-site-file --no-init-file --default-packages=
operands <source> <arg>...
when -e: operands <arg>...
when $1=-: does run
# Inline R is not analysed, so only the usual checks count as project code.
when -e!=devtools::test()|devtools::check()|devtools::document()|lintr::lint_package()|styler::style_pkg(): does run
when -e=*install*|*renv::restore*|*download.file*: does network
when -e=*unlink(*recursive*: also destroy "deletes a directory tree"
example Rscript analysis/report.R => auto_run: code
example Rscript -e 'devtools::test()' => auto_run: code
example Rscript -e 'install.packages("dplyr")' => trust: network
