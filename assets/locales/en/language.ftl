### The language itself. docs/languages.md says how to mend one or add one.

# In the language itself.
language-name = English
# These two are shown where the computer has no font for the language, so they are in English in every language.
language-english-name = English
language-font = Noto Sans

## Lists grow one item at a time: "a, b", then "a, b and c".

list-next = { $items }, { $next }
list-last = { $items } and { $last }

# It ends a cause that stands as a sentence of its own.
full-stop = .
