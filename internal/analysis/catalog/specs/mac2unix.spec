same-as dos2unix
