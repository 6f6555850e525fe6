same-as eas
