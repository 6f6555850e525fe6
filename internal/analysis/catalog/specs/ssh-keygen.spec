[ssh-keygen]
does run
flags -t= -b= -C= -N= -P= -a= -m= -E= -q -v -o -l -y -e -i -p -c -H -F= -R= -f=<edit>
when !-f|-F|-R|-H: does secret "works on a key in ~/.ssh"
when -R|-H !-f: also <edit> ~/.ssh/known_hosts
when -F !-f: also <read> ~/.ssh/known_hosts
example ssh-keygen -t ed25519 -N '' -f /tmp/fixture => trust: run
example ssh-keygen -t ed25519 => never: secret
example ssh-keygen -y -f ~/.ssh/id_ed25519 => never: secret
