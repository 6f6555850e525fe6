same-as gradle
