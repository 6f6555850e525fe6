same-as shuf
