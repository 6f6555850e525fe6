same-as netlify
