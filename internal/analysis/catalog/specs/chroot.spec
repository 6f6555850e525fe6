[chroot]
does machine, unknown "runs a command under another root"
style stop
flags --userspec= --groups= --skip-chdir -u= -g= -G=
operands <list> <command>
example chroot build /bin/sh => full_access: machine
example chroot / rm -rf /etc => never
