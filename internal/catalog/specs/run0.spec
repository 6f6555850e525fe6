same-as doas
