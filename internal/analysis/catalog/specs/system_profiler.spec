same-as sw_vers
