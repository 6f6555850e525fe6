same-as gcc
