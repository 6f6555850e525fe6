same-as base64
