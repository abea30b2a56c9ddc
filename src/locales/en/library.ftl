## Wrong arguments to the functions that the package exports.

library-bad-input = The input must be the text or the bytes of a file, not { $given }.
library-path-given = { $path } looks like the name of a file. Read the file, and pass its text or bytes.
library-bad-options = The options must be an object, not { $given }.
library-unknown-option = There is no option { $option }. The options are { AND($options) }.
library-bad-option = The option { $option } must be { $wanted }, not { $given }.

library-wanted-contents = the text or the bytes of a file
library-wanted-texts = a string or an array of strings
library-wanted-whole-number = a whole number, 0 or more
library-wanted-flag = true or false
