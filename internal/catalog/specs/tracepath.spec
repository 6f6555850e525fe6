same-as traceroute
