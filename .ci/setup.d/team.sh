# PostgreSQL for the team server's store, in a cluster of its own on loopback, and a browser for its pages.
apt_install postgresql chromium fonts-liberation fonts-dejavu-core
postgres_version=$(find /usr/lib/postgresql -name initdb | cut -d/ -f5 | sort -n | tail -1)
[[ -d /etc/postgresql/$postgres_version/toolgate ]] ||
  pg_createcluster --port 54329 --locale C.UTF-8 --start-conf manual "$postgres_version" toolgate -- --auth=trust >/dev/null
pg_ctlcluster "$postgres_version" toolgate status >/dev/null || pg_ctlcluster "$postgres_version" toolgate start
export TOOLGATE_TEST_POSTGRES="postgres://postgres@127.0.0.1:54329/postgres?sslmode=disable"
