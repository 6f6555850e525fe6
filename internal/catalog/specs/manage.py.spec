same-as django-admin
