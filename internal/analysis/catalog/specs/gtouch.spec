same-as touch
