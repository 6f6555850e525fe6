same-as tac
