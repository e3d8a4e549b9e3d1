## Choosing a file to open or to write.

browser-open-heading = Open a file
browser-open-field = Type a name or a path
browser-open = Open
browser-open-folder = Open the whole folder
browser-save-heading = Save to a file
browser-save-field = Type a name
browser-save = Save
browser-cancel = Cancel
browser-up = Up one folder
browser-no-match = Nothing here has that name.
browser-name-first = Type a name for the file first.
# $cause is in the system's words.
browser-cannot-open = { $folder } cannot be opened: { $cause }.
