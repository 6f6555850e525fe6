same-as python
