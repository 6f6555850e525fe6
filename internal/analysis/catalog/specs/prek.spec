[prek]
use @run
globals --color= -c,--config=<source> -C,--cd=<dir> -q,--quiet -v,--verbose --no-progress --refresh --log-file=<write> -h
flags -V
when -V: does query
example prek run --all-files => auto_run: code
example prek -a => auto_run: code
example prek run -C ~/other => full_access
example prek install => never: implant

[@run]
does code
flags -a,--all-files --files -d,--directory=<arg> --last-commit -s,--from-ref= -o,--to-ref= --stage,--hook-stage= --skip=
flags --show-diff-on-failure --fail-fast --dry-run --commit-msg-filename=<edit>
when !--dry-run|-V|--files: also <rewrite> .

[prek run]
use @run
operands <arg>...
when --files: operands <rewrite>...

[prek list]
does code
flags --hook-stage= --language= --output-format= --skip=
operands <value>...

[prek validate-config|validate-manifest]
use pre-commit validate-config

[prek sample-config]
does query

[prek install|init-template-dir,init-templatedir]
use pre-commit install

[prek util init-template-dir,init-templatedir]
use pre-commit install

[prek uninstall]
use pre-commit uninstall

[prek auto-update,autoupdate,update|install-hooks|prepare-hooks|try-repo]
use pre-commit autoupdate

[prek cache dir|size]
does query

[prek self update]
does network "replaces the program"
operands <value>
