same-as unbuffer
