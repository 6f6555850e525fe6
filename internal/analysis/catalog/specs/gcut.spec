same-as cut
