same-as xz
