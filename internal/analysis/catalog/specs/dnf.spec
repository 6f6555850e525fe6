[dnf]
does query
globals -y,--assumeyes -q,--quiet -C,--cacheonly --enablerepo= --disablerepo= --repo=

[dnf list|info|search|provides|whatprovides|repolist|repoquery|check-update|deplist]
does fetch
flags --installed --available --all --showduplicates
operands <value>...
when --installed|-C: does query
when $1=installed: does query
example dnf list installed => read_only
example dnf search jq => trust: fetch

[dnf *]
does machine "changes system packages"
style open
operands <value>...
example yum -y install jq => full_access: machine
