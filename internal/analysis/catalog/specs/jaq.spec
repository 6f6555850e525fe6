same-as jq
