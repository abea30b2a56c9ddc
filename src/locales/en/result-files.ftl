## Result files are in English on every server, so that one script can read them all. These are a workbook’s sheets.

workbook-results = Results
workbook-notes = Notes
workbook-markers = Markers

## The column "note" of a search

match-note-no-match =
    { $errors ->
        [one] It has no match within 1 error.
       *[other] It has no match within { DIGITS($errors) } errors.
    }
match-note-too-long = It is longer than the protein.
match-note-anchored = It is anchored at both ends and cannot span the protein.
match-note-empty = It is empty.
match-note-closest = It is the closest marker.
match-note-chance = It is no better than chance.
match-note-nowhere = It lies nowhere within { $errors }.
match-note-not-counted = It is not counted: it fits only with errors, and no better than chance.

## The column "note" of solved equations

quadratic-roots-alike = The two roots differ only beyond the digits shown.
quadratic-inequality-note = Inequality: { $inequality }. { $solution }
quadratic-exact-coefficient = { $name } is exactly { $fraction }.
quadratic-two-notes = { $first } { $second }

## The choices of format:, which are English like the choices of every option

results-format-csv = CSV
results-format-xlsx = Workbook (.xlsx), with your other columns
