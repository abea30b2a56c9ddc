## What a file of proteins or markers is called, at the start of a sentence and within one.

sequences-file = the file
sequences-standard-input = standard input
sequences-markers-file-subject = The markers file
sequences-markers-file = the markers file
sequences-protein-box-subject = The protein box
sequences-protein-box = the protein box
sequences-marker-list-subject = The list of markers
sequences-marker-list = the list of markers

## Input that is refused.

sequences-no-protein = There is no protein in { $source }, only comments.
sequences-no-markers = There are no markers. Give them one to a line, or as FASTA.
sequences-protein-alone =
    { $fasta ->
        [true] There is a protein but no markers. Put them after it, each under a header of its own, or give them apart.
       *[false] There is a protein but no markers. Put them after it, one to a line, or give them apart.
    }
sequences-line-missing = Line { $line } of { $source } is numbered { $number } where { DIGITS($expected) } should be. Copy all of the numbered lines, from 1.
sequences-three-letter-codes = Line { $line } of { $source } has three-letter codes. Write one letter for each residue, like AG for Ala-Gly.
sequences-bad-pattern = Line { $line } of { $source } has "{ $text }", which is neither letters nor a pattern. A pattern looks like C-x(2,4)-[DE]-{ "{P}" }-H, and covers at least one residue.
sequences-stray-character = Line { $line } of { $source } has { $character } in "{ $text }". { $advice }

sequences-character = "{ $character }"
sequences-character-number = the character { $number }
sequences-character-space = a space
sequences-character-tab = a tab
sequences-character-quote = a quote

sequences-advice-flat-file = Download the entry as FASTA, or copy only its numbered sequence.
sequences-advice-save-as-fasta = If this is an alignment or FASTQ, save it as FASTA.
sequences-advice-name = Give one marker a line, and any name before a colon, like Spiff: TECQ.
sequences-advice-header-line = A FASTA header must start a line of its own.
sequences-advice-add-header = Put a line like >name above it, and spaces are ignored.
sequences-advice-repeats = A pattern has its repeats in brackets, like C-x(2)-C.
sequences-advice-letters = A line holds one sequence, of letters only; put # before a title or comment.

## Limits.

sequences-name-too-long = Line { $line } of { $source } has a name over the limit of { NUMBER($limit) } characters.
sequences-marker-too-long = Line { $line } of { $source } has a marker of { NUMBER($letters) } letters; the limit is { NUMBER($limit) }.
sequences-marker-far-too-long = Line { $line } of { $source } has a marker of too many letters; the limit is { NUMBER($limit) }.
sequences-too-many-proteins = There are more proteins than the limit of { NUMBER($limit) }. Send fewer at a time.
sequences-too-many-markers = There are more markers than the limit of { NUMBER($limit) }. Send fewer at a time.
sequences-too-much-work =
    The limit on residues × letters of all markers is { NUMBER($limit) }. With { $residues ->
        [one] 1 residue
       *[other] { $residues } residues
    }, marker { $marker } passes it. Send less at a time.
sequences-proteome-over-limit = { $limit } { $advice }

## Notes on how input was read.

sequences-gaps-dropped = Alignment gaps (- and .) were dropped, and positions do not count them.
sequences-lines-joined = { $lines } lines with no header were joined into one protein.
sequences-first-line-empty = Line 1 is empty, and line 1 is the protein. Remove it if it is spacing.
sequences-maybe-proteome = This looks like a set of proteins with no markers: the first was read as the protein and the rest as markers. To search them all, give the markers apart.
sequences-maybe-wrapped = This looks like one protein wrapped over several lines, but only its first line was read as the protein and the rest as markers. Put it on one line, or give the markers apart.
sequences-maybe-title = Line { $line } of { $source }, "{ $text }", was read as the protein. If it is a title, put # before it.
sequences-maybe-heading = Line { $line } of { $source }, "{ $text }", was read as a marker. If it is a heading, put # before it.
sequences-maybe-three-letter-codes = Line { $line } of { $source }, "{ $text }", was read as one residue a letter. Write AG for AlaGly.
sequences-maybe-dna = This looks like DNA or RNA. It was compared letter by letter, untranslated and on one strand.
sequences-marker-maybe-dna = Sequence { DIGITS($marker) } looks like DNA or RNA. It was compared letter by letter, untranslated and on one strand.
sequences-protein-empty = The protein is empty.
sequences-proteins-empty =
    { $count ->
        [one] 1 protein has no residues.
       *[other] { $count } proteins have no residues.
    }
sequences-name-repeated = More than one protein is named { $name }.
sequences-marker-empty = Sequence { DIGITS($marker) } is empty, so it has 0 errors at position 0.
sequences-x-is-plain = X is a plain letter in sequence { DIGITS($marker) }. For any residue, write it as the pattern { $pattern }
