same-as serverless
