same-as powershell
