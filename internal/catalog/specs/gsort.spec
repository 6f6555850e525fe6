same-as sort
