same-as printenv
