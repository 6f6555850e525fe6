same-as terraform
