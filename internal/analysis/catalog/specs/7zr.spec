same-as 7z
