same-as tr
