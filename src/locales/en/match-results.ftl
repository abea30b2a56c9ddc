## The results of a search. Scripts read the terminal's sentences too, so their numbers have no commas.

match-title = Sequence { DIGITS($number) }
match-title-named = Sequence { DIGITS($number) } ({ $name })
match-errors =
    { $errors ->
        [one] 1 error
       *[other] { DIGITS($errors) } errors
    }
# $marker is a title, and $errors is match-errors.
match-found = { $marker } has { $errors } at position { DIGITS($position) }.
match-found-in = { $marker } has { $errors } at position { DIGITS($position) } in { $protein }.
match-found-reversed = { $marker } has { $errors } at position { DIGITS($position) }, on the reverse strand.
match-found-reversed-in = { $marker } has { $errors } at position { DIGITS($position) } in { $protein }, on the reverse strand.
match-none = { $marker } has no match within { $errors }.
match-none-in = { $marker } has no match within { $errors } in { $protein }.
match-too-long = { $marker } is longer than the protein.
match-too-long-for = { $marker } is longer than the protein { $protein }.
match-anchored = { $marker } is anchored at both ends and cannot span the protein.
match-anchored-for = { $marker } is anchored at both ends and cannot span the protein { $protein }.
match-with-expected = { $sentence } Expected by chance: { DIGITS($expected) }.
match-residue =
    { $dna ->
        [true] base { DIGITS($start) }
       *[false] residue { DIGITS($start) }
    }
match-residues =
    { $dna ->
        [true] bases { DIGITS($start) }–{ DIGITS($end) }
       *[false] residues { DIGITS($start) }–{ DIGITS($end) }
    }
match-progress = Searching: { $percent }% done.
match-found-dna = This is DNA or RNA, so both strands were searched. Positions are on the strand that you gave. To compare letter by letter instead, use dna:false (in a terminal, --no-dna).

## Families and chance.

match-closeness =
    { $letters ->
        [one] { $marker }, with { $errors } in 1 letter
       *[other] { $marker }, with { $errors } in { $letters } letters
    }
match-no-family = No marker suggests a family.
# $examples are match-by-chance, and perhaps match-more.
match-no-better-than-chance =
    { $count ->
        [one] One match is no better than chance: { AND($examples) }. Shuffled letters often give one as good.
       *[other] { $count } matches are no better than chance: { AND($examples) }. Shuffled letters often give ones as good.
    }
match-by-chance = { $marker } with { $errors }
match-by-chance-in = { $marker } with { $errors } in { $protein }
match-more = { $count } more
# $option is the option as it is typed.
match-try-gaps = If a marker may have gained or lost a letter, try { $option }.

## Coverage.

# $markers is match-marker-count.
match-covered =
    { $dna ->
        [true] { $protein } has { DIGITS($covered) } of { DIGITS($length) } bases covered ({ $percent }%) by { $markers }, { DIGITS($unique) } of them unique.
       *[false] { $protein } has { DIGITS($covered) } of { DIGITS($length) } residues covered ({ $percent }%) by { $markers }, { DIGITS($unique) } of them unique.
    }
match-unnamed =
    { $dna ->
        [true] The sequence
       *[false] The protein
    }
match-marker-count =
    { $count ->
        [one] 1 marker
       *[other] { $count } markers
    }
# $markers are titles, and perhaps match-more.
match-without-place =
    { $count ->
        [one] One marker has no place within { $errors }: { AND($markers) }.
       *[other] { $count } markers have no place within { $errors }: { AND($markers) }.
    }
match-only-by-chance =
    { $count ->
        [one] One marker is not counted, as it fits only with errors and no better than chance: { AND($markers) }.
       *[other] { $count } markers are not counted, as they fit only with errors and no better than chance: { AND($markers) }.
    }
match-repeated-markers =
    { $count ->
        [one] One marker is the same as an earlier one, and counts as a marker of its own.
       *[other] { $count } markers are the same as an earlier one, and each counts as a marker of its own.
    }

## Pictures.

match-plot-title = Where the matches lie
match-plot-title-some = Where some of the matches lie
match-plot-axis-one = Position in the { $dna ->
        [true] sequence
       *[false] protein
    } ({ $residues })
match-plot-axis-several =
    { $dna ->
        [true] Position in each sequence
       *[false] Position in each protein
    }
match-plot-marker = { DIGITS($number) }. { $name }
match-plot-places = { $count } places, from { $errors }
match-plot-coverage = Sequence coverage
match-plot-percent = { $percent }%
match-plot-covered =
    { $dna ->
        [true] { $covered } of { $length } bases · { $markers }, { $unique } unique
       *[false] { $covered } of { $length } residues · { $markers }, { $unique } unique
    }
match-plot-key = Covered by a marker
match-plot-others =
    { $dna ->
        [true] Other sequences, by how many bases are covered
       *[false] Other proteins, by how many residues are covered
    }
match-residue-count =
    { $dna ->
        [true]
            { $count ->
                [one] 1 base
               *[other] { $count } bases
            }
       *[false]
            { $count ->
                [one] 1 residue
               *[other] { $count } residues
            }
    }
