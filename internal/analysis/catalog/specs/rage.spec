same-as age
