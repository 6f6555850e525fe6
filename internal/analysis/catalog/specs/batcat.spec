same-as bat
