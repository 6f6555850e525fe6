same-as nl
