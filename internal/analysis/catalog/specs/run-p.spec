same-as npm-run-all
