same-as sleep
