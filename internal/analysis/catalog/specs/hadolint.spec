[hadolint]
does code
flags --no-fail --no-color --strict-labels -V,--verbose -v -f,--format= -t,--failure-threshold= --ignore= --error= --warning=
flags --info= --style= --trusted-registry= -c,--config=<read> -o,--output=<write>
operands <read>...
example hadolint --ignore DL3008 Dockerfile => auto_run: read Dockerfile
example hadolint -c ~/other/lint.yaml Dockerfile => full_access
