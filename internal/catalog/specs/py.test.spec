same-as pytest
