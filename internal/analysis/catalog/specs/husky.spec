# Alone, or with any directory, it points core.hooksPath there.
[husky]
does implant "installs or changes git hooks"
style inert
example husky => never: implant
example husky init => never: implant
example husky add .husky/pre-commit 'npm test' => never: implant
