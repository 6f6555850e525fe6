[saml2aws]
does uncatalogued
style inert
operands <value>...
globals -a,--idp-account= -p,--profile=
flags --credential-process --link
when $*=script: does uncatalogued, secret "prints credentials"
when --credential-process|--link: does uncatalogued, secret "prints credentials"
example saml2aws script => never: secret
example saml2aws login => trust: run

[saml2aws exec]
does uncatalogued
style inert
flags --exec-profile=
operands <joined>
example saml2aws exec -- env => never: secret
