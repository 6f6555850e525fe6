[dcli]
does uncatalogued
style inert
when $*=password|p|note|n|secret|otp|read|inject|exec|backup: also secret "prints from the vault"
example dcli password github => never: secret
example dcli sync => trust: run
