same-as diff
