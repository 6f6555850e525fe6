same-as amplify
