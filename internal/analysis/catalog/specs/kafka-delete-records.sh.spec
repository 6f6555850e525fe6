same-as kafka-delete-records
