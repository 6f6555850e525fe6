same-as hf
