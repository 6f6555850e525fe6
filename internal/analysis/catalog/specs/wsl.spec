same-as wsl.exe
