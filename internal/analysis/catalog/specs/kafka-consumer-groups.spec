same-as kafka-topics
