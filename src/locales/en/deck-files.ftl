## What a deck's reader says of a file. `$which` is a list of deck-entry.

deck-entry = “{ $text }” on line { DIGITS($line) }

deck-unplayable = { $subject } has no word that can be played: a term needs from 1 to { $most } letters.
deck-language-unknown = “{ $text }” is not a language that I know. Give its name or its code, such as Spanish or es.
deck-language-none = language not set

## How it was read

deck-header = Line { DIGITS($line) } was read as a header.
deck-title = “{ $text }” was read as a title.
deck-columns = The terms are from column { $term }, and the clues from column { $clue }.
deck-other-columns =
    { $count ->
        [one] One row has other cells, which were left out.
       *[other] { $count } rows have other cells, which were left out.
    }
deck-all-terms = Every item was read as a term. For clues, put a header such as “Term, Clue” above two columns.
deck-split-at-spaces = Every word was read as a term. To keep a phrase whole, put it in quotes on a line of its own.
deck-one-phrase = The only line was read as one term. For several, put commas between them.
deck-split-at-semicolons = Each semicolon was read as the end of a card.
deck-labels =
    { $count ->
        [one] The label “{ $example }” was taken off.
       *[other] { $count } labels such as “{ $example }” were taken off.
    }
deck-markup =
    { $count ->
        [one] One card’s formatting, sounds or pictures were taken out.
       *[other] Formatting, sounds and pictures were taken out of { $count } cards.
    }
deck-no-clue =
    { $count ->
        [one] { AND($which) } has no clue.
       *[other] { $count } terms have no clue ({ AND($which) }).
    }
deck-clues-cut =
    { $count ->
        [one] The clue of { AND($which) } was cut to { $most } characters.
       *[other] { $count } clues were cut to { $most } characters ({ AND($which) }).
    }
deck-letters-revealed = The keyboard ({ $language }) has no key for { AND($letters) }, so players see those from the start.

## What was left out

deck-comments =
    { $count ->
        [one] Skipped 1 comment ({ AND($which) }).
       *[other] Skipped { $count } comments ({ AND($which) }).
    }
deck-skipped-letterless =
    Skipped { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } ({ AND($which) }): a term needs a letter to guess.
deck-skipped-long =
    Skipped { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } ({ AND($which) }): a term can have at most { $most } letters.
deck-skipped-underscore =
    Skipped { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } ({ AND($which) }): an underscore would look like a hidden letter.
deck-skipped-repeated =
    Skipped { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } ({ AND($which) }): the same card came earlier.
deck-error-values =
    Skipped { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } ({ AND($which) }): the term or the clue is a spreadsheet error, such as #N/A.
deck-term-or-clue =
    Skipped { $count ->
        [one] 1 line
       *[other] { $count } lines
    } ({ AND($which) }) that could be a term or the rest of the clue above. Give a term its clue, and keep a clue on one line.
deck-one-or-several =
    Skipped { $count ->
        [one] 1 line
       *[other] { $count } lines
    } ({ AND($which) }) that could be one term or several. If it is one term, put it in quotes. If it is several, give each its own line.
deck-no-term = Skipped rows with nothing in the terms’ column: { $count } ({ AND($which) }).
deck-outside-table = Skipped lines that are not rows of the table: { $count } ({ AND($which) }).
