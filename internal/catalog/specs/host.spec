same-as nslookup
