same-as http
