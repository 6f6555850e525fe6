same-as busybox
