# The shells against which predictions are checked, and a terminal for the interactive tests.
apt_install bash tmux
