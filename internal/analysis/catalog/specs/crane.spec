[crane]
does uncatalogued
style inert
when $*=auth $*=get|token: also secret "prints credentials"
when $*=delete: also destroy "deletes images from the registry"
example crane delete example.com/app:1 => never: destroy
example crane ls example.com/app => trust: run
