[trash-empty]
does destroy "empties the trash"
style inert
example trash-empty => never: destroy
