## /match and `labmate match`: their descriptions, and options that do not go together.

match-description = Find where markers lie in proteins. With no file, it opens a form
match-option-file = A protein and then its markers, one to a line; or FASTA
match-option-markers = Markers in a file of their own; then all of file is protein
match-option-marker = A marker or a pattern such as C-x(2,4)-[DE], or several with commas between
match-option-max-errors = List every place with at most this many errors
match-option-each = Give every protein its own matches and closest marker
match-help = Finds where each marker fits a protein best. Attach a file with the protein on line 1 and then one marker a line, or FASTA. Run it bare to paste.

match-markers-without-protein = There are markers but no protein. Attach the protein too, as the option file.
match-standard-input-twice = Only one of FILE and --markers can be standard input.
match-align-needs-text = --align goes only with --format text.
