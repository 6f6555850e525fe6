same-as patch
