same-as lscpu
