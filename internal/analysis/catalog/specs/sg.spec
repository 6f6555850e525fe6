[sg]
# This is ast-grep's short name, and also the program that runs a command under another group.
use ast-grep @run
flags -c=<script>
when !-p: does machine
when !-p: operands <value> <script>
example sg -p 'main()' -l go src => read_only
example sg docker -c 'rm -rf src' => never: destroy

[sg run]
use ast-grep run

[sg scan]
use ast-grep scan

[sg test]
use ast-grep test
