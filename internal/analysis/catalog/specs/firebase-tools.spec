same-as firebase
