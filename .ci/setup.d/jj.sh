# Jujutsu, which makes the repositories of testdata/rules/jj.txt.
[ -x "$TOOLS/jj/bin/jj" ] || micromamba create -y -q -p "$TOOLS/jj" -c conda-forge jujutsu=0.40
ln -sf "$TOOLS/jj/bin/jj" "$TOOLS/bin/jj"
