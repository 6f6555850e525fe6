[script]
does query
flags -q,--quiet -a,--append -e,--return -f,--flush -F -k -c,--command=<script>
operands <write>=typescript <command>
when !-c !#2+: stdin <script>
example script -qec 'cat README.md' /dev/null => read_only: read README.md
example script -q /dev/null rm -rf src => never: destroy
example script -c ls => auto_edit: write typescript
