## The form of /match.

match-form-title = Find markers in a protein
match-form-proteins = Protein
match-form-proteins-description = Its letters, or FASTA with any number of proteins.
match-form-markers = Markers
match-form-markers-description = One to a line. Leave this empty if they follow the protein above.

## The answer to /match. These are Markdown.

match-reply-title = Match
match-reply-coverage-title = Coverage
# $proteins is match-reply-proteins, and $markers is match-marker-count.
match-reply-input = **{ $proteins }, { $markers }**
match-reply-proteins =
    { $dna ->
        [true]
            { $count ->
                [one] 1 sequence of bases
               *[other] { $count } sequences of bases
            }
       *[false]
            { $count ->
                [one] 1 protein
               *[other] { $count } proteins
            }
    }
match-reply-residues-in = { $residues } in { $protein }
match-reply-found = { $found } of { $markers } found
match-reply-exact = Exact: { $exact }. With errors: { $inexact }.
match-reply-missed = **Not found:** { AND($names) }
match-reply-retry = - With { $options }: { $hit }
match-reply-place-in = { $place } in { $protein }
match-reply-reversed = reverse
match-reply-expected = expected by chance: { DIGITS($expected) }
match-reply-gaps = Insertions and deletions count as errors.
match-reply-il = I and L count as the same letter.
match-reply-dna = Both strands were searched. Positions are on the strand that you gave.
match-reply-places =
    { $count ->
        [one] 1 place within { $errors }
       *[other] { $count } places within { $errors }
    }
match-reply-hit = { $proteins } hit within { $errors }
match-reply-more-letters =
    { $count ->
        [one] … and 1 more letter
       *[other] … and { $count } more letters
    }
match-reply-more-markers =
    { $count ->
        [one] … and 1 more marker
       *[other] … and { $count } more markers
    }
match-reply-closest = Closest marker
match-reply-closeness = { $closeness }.
match-reply-families = Proteins by their closest marker
match-reply-family = - **{ $marker }**: { AND($proteins) }
match-reply-no-family =
    { $count ->
        [one] No marker suggests a family for 1 protein.
       *[other] No marker suggests a family for { $count } proteins.
    }
match-reply-counts = Places for each marker
match-reply-count = - **{ $marker }**: { $count }
match-reply-chance = Chance
match-reply-key = ^ marks an error. Positions count from 0, residues from 1.
match-reply-key-places = Places count from 1.
match-reply-key-error = ^ marks an error.
match-reply-key-missed = A marker counts as not found if it fits no better than chance.
match-reply-key-gaps = A dash (-) stands for a letter that only the other line has.
match-reply-key-pattern = In a pattern, x is any residue, a small letter is a choice that fits, and ? is one that does not.
match-reply-key-best = Other places may match just as well. Use max-errors to list them all.
match-reply-key-unique = A unique marker lies in no other protein. The protein with the most residues covered comes first.
match-reply-plot = A line for each protein, with a bar where the marker matches.
match-reply-coverage-plot = The most covered proteins, with the stretches that markers cover in colour.
