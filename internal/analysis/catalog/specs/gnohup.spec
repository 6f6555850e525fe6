same-as nohup
