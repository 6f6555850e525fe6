same-as useradd
