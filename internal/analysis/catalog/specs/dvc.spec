[dvc]
does uncatalogued
style inert
when $*=destroy|gc: also destroy "deletes stored versions of data"
example dvc gc --workspace --cloud => never: destroy
example dvc status => trust: run
example uv run dvc repro => auto_run: code
