[cdktf]
does uncatalogued
style inert
when $*=destroy: also destroy "destroys infrastructure"
example cdktf destroy --auto-approve => never: destroy
example cdktf synth => trust: run
