[rq]
does uncatalogued
style inert
when $*=empty: also destroy "discards waiting jobs"
example rq empty --all => never: destroy
example rq info => trust: run
