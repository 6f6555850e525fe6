same-as service
