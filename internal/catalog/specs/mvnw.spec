same-as mvn
