same-as expand
