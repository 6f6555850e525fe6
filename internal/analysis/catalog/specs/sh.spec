same-as bash
