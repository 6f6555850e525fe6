same-as update-alternatives
