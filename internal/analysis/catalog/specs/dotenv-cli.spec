same-as dotenv
