same-as dirname
