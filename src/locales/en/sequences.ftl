## What a file of proteins or markers is called, at the start of a sentence and within one.

sequences-file = the file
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
        [true] There is a protein but no markers. Put them after it, each under a header of its own, or give them separately.
       *[false] There is a protein but no markers. Put them after it, one to a line, or give them separately.
    }
sequences-only-proteins = There are only proteins in { $source }, so give the markers separately: typed as the option marker, or in a file as the option markers.
sequences-patterns-as-proteins = There are PROSITE patterns in { $source }, and no protein. Give it as the option markers, and the proteins as the file.
sequences-workbook-as-proteins = { $subject } is a workbook with no column of whole proteins. If it holds markers, give it as the option markers.
sequences-entry-cut = The entry on line { $line } of { $source } is cut short: it has { NUMBER($found) } of its { NUMBER($stated) } letters. Download or copy it again, down to its closing //.
sequences-pattern-cut = The pattern on line { $line } of { $source } is cut short: it has no closing dot. Download or copy it again.
sequences-only-profiles = There are only profiles in { $source }, which Labmate cannot search for. Use entries that are marked PATTERN.
sequences-no-column = No column of { $source } holds markers. Put them in one column, under the heading "sequence".
sequences-which-column = Columns { AND($columns) } of { $source } could each hold the markers. Put the heading "sequence" over the one to use, and give the others a heading such as "name" or "note".
sequences-cell-is-date = Line { $line } of { $source } has the date { $text } in place of a marker. Format the cell as text, and type the marker again.
sequences-cell-without-value = Line { $line } of { $source } has "{ $text }" in place of a marker.
sequences-two-readings = Line { $line } of { $source } has "{ $text }", which can be read as { OR($readings) }. Write the one that you mean.
sequences-unknown-residue = Line { $line } of { $source } has "{ $word }" in "{ $text }", which cannot be read as a residue or an end group. Write one letter for each residue, with X for one that has none.
sequences-unknown-base = Line { $line } of { $source } has "{ $word }" in "{ $text }", which cannot be read as bases or as a label at an end. Write one letter for each base, with N for one that has none, and leave out the rest.
sequences-motif-not-fixed = Line { $line } of { $source } has "{ $text }", a motif with no fixed shape. Give each repeat its limits, like .{ "{0,20}" }, and each alternative a line of its own.
sequences-line-missing = Line { $line } of { $source } is numbered { $number } where { DIGITS($expected) } should be. Copy all of the numbered lines, from 1.
sequences-three-letter-codes = Line { $line } of { $source } has three-letter codes. Write one letter for each residue, like AG for Ala-Gly.
sequences-bad-pattern = Line { $line } of { $source } has "{ $text }", which is neither letters nor a pattern. A pattern looks like C-x(2,4)-[DE]-{ "{P}" }-H, and covers at least one residue.
sequences-stray-character = Line { $line } of { $source } has { $character } in "{ $text }". { $advice }

sequences-character = "{ $character }"
sequences-character-number = the character { $number }
sequences-character-space = a space
sequences-character-tab = a tab
sequences-character-quote = a quote

sequences-advice-error-value = If a spreadsheet left this in place of a value, correct or remove the line.
sequences-advice-table = Give a table of markers as the option markers. A table of proteins needs a column of whole sequences.
sequences-advice-save-as-fasta = If this is an alignment or FASTQ, save it as FASTA.
sequences-advice-name = Put each marker on its own line. To name it, use a colon, like Spiff: TECQ.
sequences-advice-header-line = A FASTA header must start a line of its own.
sequences-advice-add-header = Put a line like >name above it, and its spaces will be ignored.
sequences-advice-spaces = If these are several sequences, give each a line of its own. If it is one, take out the spaces.
sequences-advice-end-groups = Write only the peptide's residues, without its end groups.
sequences-advice-repeats = A pattern has its repeats in brackets, like C-x(2)-C.
sequences-advice-letters = A line holds one sequence, of letters only; put # before a title or comment.

## Limits.

sequences-name-too-long = Line { $line } of { $source } has a name over the limit of { NUMBER($limit) } characters.
sequences-marker-too-long = Line { $line } of { $source } has a marker of { NUMBER($letters) } letters; the limit is { NUMBER($limit) }.
sequences-marker-far-too-long = Line { $line } of { $source } has a marker of too many letters; the limit is { NUMBER($limit) }.
sequences-too-many-proteins = There are more proteins than the limit of { NUMBER($limit) }. Send fewer at a time.
sequences-too-many-markers = There are more markers than the limit of { NUMBER($limit) }. Send fewer at a time.
sequences-too-much-work =
    This search is too large. The limit on residues × letters of all markers is { NUMBER($limit) }. With at least { $residues ->
        [one] 1 residue
       *[other] { $residues } residues
    }, marker { $marker } goes over it. Send less at a time.
sequences-proteome-over-limit = { $limit } { $advice }

## Notes on how input was read.

sequences-gaps-dropped = Alignment gaps (- and .) were dropped, and positions do not count them.
sequences-read-as =
    { $count ->
        [one] 1 entry of { $source } was read as { $format }.
       *[other] { $count } entries of { $source } were read as { $format }.
    }
sequences-comments =
    { $count ->
        [one] Line { $line } of { $source } is a comment, and was skipped.
       *[other] { $count } lines of { $source } are comments, and were skipped. The first is line { $line }.
    }
sequences-opening-skipped = The text before the first entry, on line { $line } of { $source }, was skipped.
sequences-entry-length =
    { $count ->
        [one] The entry on line { $line } of { $source } states { NUMBER($stated) } letters, but has { NUMBER($found) }.
       *[other] { $count } entries are not as long as they state. The first, on line { $line } of { $source }, states { NUMBER($stated) } letters, but has { NUMBER($found) }.
    }
sequences-entry-without-sequence =
    { $count ->
        [one] The entry on line { $line } of { $source } has no sequence. Download it in full, or as FASTA.
       *[other] { $count } entries have no sequence. The first is on line { $line } of { $source }. Download them in full, or as FASTA.
    }
sequences-row-short =
    { $count ->
        [one] The row on line { $line } of { $source } is shorter than the rest of its alignment, so the file may be cut short.
       *[other] { $count } rows are shorter than the rest of their alignment, so the file may be cut short. The first is on line { $line } of { $source }.
    }
sequences-pir-without-title =
    { $count ->
        [one] Line { $line } of { $source }, "{ $text }", is where PIR has a title, but was read as residues.
       *[other] { $count } records have residues where PIR has a title, and they were read as residues. The first is on line { $line } of { $source }: "{ $text }".
    }
sequences-pir-punctuation =
    { $count ->
        [one] The marks ( ) , = and / were dropped from the record on line { $line } of { $source }.
       *[other] The marks ( ) , = and / were dropped from { $count } records. The first is on line { $line } of { $source }.
    }
sequences-profiles-skipped =
    { $count ->
        [one] 1 profile in { $source } was skipped: only patterns can be searched for.
       *[other] { $count } profiles in { $source } were skipped: only patterns can be searched for.
    }
sequences-not-prosite =
    { $count ->
        [one] Line { $line } of { $source } is not part of a PROSITE entry, and was skipped.
       *[other] { $count } lines of { $source } are not part of a PROSITE entry, and were skipped. The first is line { $line }.
    }
sequences-lines-joined = { NUMBER($count) } lines with no header were joined into one protein, from line { $line } of { $source } on.
sequences-under-ruler = Lines { $line } to { $last } of { $source } were read as one sequence, of length { $length }, without their ruler.
sequences-some-lines-joined = { NUMBER($count) } lines with no header look wrapped, and were joined to their neighbours. The first is line { $line } of { $source }.
sequences-lines-apart =
    { $count ->
        [one] Line { $line } of { $source } does not look wrapped, so it was read as a protein of its own. To join lines, put a line like >name above them.
       *[other] { $count } lines of { $source } do not look wrapped, so each was read as a protein of its own. To join them, put a line like >name above them.
    }
sequences-first-line-empty = Line 1 should be the protein, but it is empty. If it is only there for spacing, remove it.
sequences-maybe-proteome = This looks like a set of proteins with no markers: the first was read as the protein and the rest as markers. To search them all, give the markers separately.
sequences-maybe-wrapped = This looks like one protein wrapped over several lines, but only its first line was read as the protein and the rest as markers. Put it on one line, or give the markers separately.
sequences-maybe-title = Line { $line } of { $source }, "{ $text }", was read as the protein. If it is a title, put # before it.
sequences-maybe-heading = Line { $line } of { $source }, "{ $text }", was read as a marker. If it is a heading or a remark, put # before it.
sequences-maybe-three-letter-codes = Line { $line } of { $source }, "{ $text }", was read as one residue for each letter. If these are three-letter codes, write them like Ala-Gly.
sequences-maybe-dna = This looks like DNA or RNA. It was compared letter by letter, untranslated and on one strand. For both strands and IUPAC codes, use the option dna.
sequences-maybe-protein = This looks like protein, but was searched as DNA. If it is protein, leave out the option dna.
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

## Notes on how markers were read.

sequences-modifications-removed =
    { $count ->
        [one] Modifications were taken off 1 marker: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] Modifications were taken off { $count } markers. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-flanks-removed =
    { $count ->
        [one] Flanks were taken off 1 marker: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] Flanks were taken off { $count } markers. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-charges-removed =
    { $count ->
        [one] A charge was taken off 1 marker: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] Charges were taken off { $count } markers. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-end-groups-removed =
    { $count ->
        [one] End groups were taken off 1 marker: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] End groups were taken off { $count } markers. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-three-letter-read =
    { $count ->
        [one] 1 marker is in three-letter codes: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] { $count } markers are in three-letter codes. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-motifs-read =
    { $count ->
        [one] 1 motif was turned into a pattern: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] { $count } motifs were turned into patterns. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-oligo-marks-removed =
    { $count ->
        [one] Spaces, ends or labels were taken off 1 marker: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] Spaces, ends or labels were taken off { $count } markers. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-oligos-reversed =
    { $count ->
        [one] 1 marker runs from 3′ to 5′, and was turned round: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] { $count } markers run from 3′ to 5′, and were turned round. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-read-like-the-rest =
    { $count ->
        [one] 1 marker can be read in two ways, so it was read like the rest of its list: on line { $line } of { $source }, "{ $text }" was read as { $reading }
       *[other] { $count } markers can be read in two ways, so they were read like the rest of their list. The first is on line { $line } of { $source }, where "{ $text }" was read as { $reading }
    }
sequences-usual-reading =
    { $count ->
        [one] Line { $line } of { $source }, "{ $text }", can be read in two ways, and was read as { $reading }. For the other way, write { OR($others) }
       *[other] { $count } markers can be read in two ways. The first, "{ $text }" on line { $line } of { $source }, was read as { $reading }. For the other way, write { OR($others) }
    }
sequences-labels =
    { $count ->
        [one] The label "{ $text }" was taken off line { $line } of { $source }.
       *[other] Labels were taken off { $count } lines of { $source }. The first is "{ $text }", on line { $line }.
    }
sequences-pattern-joined =
    { $count ->
        [one] Line { $line } of { $source } continues the pattern above it, and was joined to it.
       *[other] { $count } lines of { $source } continue the pattern above them, and were joined to it. The first is line { $line }.
    }

## Notes on a table of markers. A column is its heading in quotes, or its number.

sequences-column = The markers are from column { $sequence } of { $source }.
sequences-columns = The markers are from column { $sequence } of { $source }, and their names from column { $name }.
sequences-protein-column = The proteins are from column { $sequence } of { $source }.
sequences-rows-above-header =
    { $count ->
        [one] Line { $line } of { $source } is above the header, and was skipped.
       *[other] { $count } rows of { $source } are above the header, and were skipped. The first is line { $line }.
    }
sequences-rows-without-marker =
    { $count ->
        [one] Line { $line } of { $source } has no marker, and was skipped.
       *[other] { $count } rows of { $source } have no marker, and were skipped. The first is line { $line }.
    }
sequences-header-repeated =
    { $count ->
        [one] Line { $line } of { $source } repeats the header, and was skipped.
       *[other] { $count } rows of { $source } repeat the header, and were skipped. The first is line { $line }.
    }
sequences-rows-left-out =
    { $count ->
        [one] 1 row of { $source } could not be read, and was left out.
       *[other] { $count } rows of { $source } could not be read, and were left out.
    }
