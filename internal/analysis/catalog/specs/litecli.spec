same-as mycli
