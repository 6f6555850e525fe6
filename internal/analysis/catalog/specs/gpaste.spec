same-as paste
