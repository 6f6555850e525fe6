[talosctl]
does uncatalogued
style inert
when $*=kubeconfig|machineconfig|mc: also secret "may print the cluster's credentials"
when $*=reset|wipe: also destroy "erases the node"
example talosctl -n 192.0.2.1 reset => never: destroy
example talosctl health => trust: run
