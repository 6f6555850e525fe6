same-as redis-cli
