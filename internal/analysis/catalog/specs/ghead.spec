same-as head
