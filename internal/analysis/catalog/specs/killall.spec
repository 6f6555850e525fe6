reach anything
same-as pkill
