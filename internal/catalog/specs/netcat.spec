same-as nc
