same-as node
