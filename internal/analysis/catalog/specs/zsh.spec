reach launcher
same-as bash
