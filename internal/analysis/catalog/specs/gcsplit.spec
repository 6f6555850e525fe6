same-as csplit
