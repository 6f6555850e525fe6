same-as pwsh
