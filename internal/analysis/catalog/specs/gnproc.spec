same-as nproc
