same-as code
