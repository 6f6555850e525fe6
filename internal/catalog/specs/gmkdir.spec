same-as mkdir
