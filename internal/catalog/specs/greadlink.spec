same-as readlink
