[age]
does uncatalogued
style inert
flags -d,--decrypt -r,--recipient= -R,--recipients-file= -i,--identity= -o,--output=
when -d: also secret "decrypts a file"
example age -d notes.age => never: secret
example age -r age1example -o notes.age README.md => trust: run
