package server

// Access maps each route to who may use it.
func Access() map[string]string {
	all := map[string]string{}
	for _, route := range new(Server).routes() {
		all[route.pattern] = string(route.access)
	}
	return all
}

var OpenAPI = openAPI
