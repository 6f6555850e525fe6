same-as shred
