same-as yarn
