same-as snap
