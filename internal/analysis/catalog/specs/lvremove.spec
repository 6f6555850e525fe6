[lvremove]
does uncatalogued
style inert
flags --help --version
when !--help|--version: also destroy "deletes volumes or their data"
example lvremove -f vg0/data => never: destroy
example lvremove --help => trust: run
