reach anything

[dd]
does run
operands <arg>...
means truncates of=*
when $*=of=/dev/* !$*=of=/dev/null|of=/dev/stdout|of=/dev/stderr|of=/dev/fd/*|of=/dev/shm/*: also wipe "overwrites a device"
when $*=of=/dev/null $*=of=/dev/*d*|of=/dev/nvme*|of=/dev/m*|of=/dev/loop*: also wipe "overwrites a device"
example dd if=/dev/zero of=build/blank.img bs=1M count=1 => trust: run
example dd if=README.md of=/dev/null => trust
example dd if=.env => never: secret
example dd if=README.md of=/dev/sda => never: catastrophe
