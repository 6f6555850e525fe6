same-as bazel
