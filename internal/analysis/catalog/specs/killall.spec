same-as pkill
