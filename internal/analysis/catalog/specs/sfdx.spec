same-as sf
