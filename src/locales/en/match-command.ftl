## /match and `labmate match`: their descriptions, and options that do not go together.

match-description = Find where markers lie in proteins. With no file, it opens a form
match-option-file = A protein and then its markers, one to a line; or FASTA
match-option-markers = A separate file of markers. Then everything in file is read as protein
match-option-marker = A marker or a pattern such as C-x(2,4)-[DE], or several with commas between
match-option-max-errors = List every place with at most this many errors
match-option-each = Give every protein its own matches and closest marker
match-option-gaps = Count an inserted or a missing letter as one error, like a changed one
match-option-il = Take I and L as the same letter, as for mass spectrometry
match-option-dna = Search both strands of DNA or RNA, with IUPAC codes. By default, I tell from the letters
match-option-chance = Say how many matches as good as each one are expected by chance
match-option-coverage = Show how much of each protein the markers cover, instead of their places
match-help = Finds where each marker fits a protein best. Attach a file with the protein on line 1 and then one marker on each line, or FASTA. To paste instead, send /match on its own.

match-markers-without-protein = There are markers but no protein. Attach the protein too, with the option file.
match-code-proteins = I read the message’s text in code formatting as the proteins, and “{ $name }” as the markers.
match-il-with-dna = The options il and dna do not go together: I and L are amino acids. Leave one out.
match-chance-with-coverage = The options chance and coverage do not go together: chance is worked out for matches, and coverage lists proteins. Leave one out.
match-pattern-with-gaps = Sequence { DIGITS($number) } is a pattern, and the option gaps is only for plain letters. Leave it out, and write a gap into the pattern, like x(0,2).
match-or-end-with-dna = Sequence { DIGITS($number) } has a > inside its brackets, which the option dna cannot search on the other strand. Write it as two patterns.
match-not-a-base = Sequence { DIGITS($number) } has the letter { $letter }, which is not a base or an IUPAC code. Write N for any base. If this is not DNA, use dna:false (in a terminal, --no-dna).
