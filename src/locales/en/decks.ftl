## /deck

deck-command = Vocabulary decks: this server’s and your own
deck-command-add = Add a deck from a file, or paste one in: for the server if you manage it, or else for yourself
deck-command-list = List this server’s decks and your own
deck-command-show = Show a deck’s cards
deck-command-remove = Remove a deck
deck-option-name = What to call it; a deck with this name is replaced
deck-option-which = Which deck
deck-option-file = A list, a Quizlet or Anki text export, a CSV file or a workbook; leave it out to paste
deck-option-language = The language of the terms, which decides the keyboard
deck-help = Vocabulary with clues, in any alphabet, from a list, a Quizlet or Anki export or a workbook. Those who manage the server add its decks, and anyone can add their own. Play one with `/hangman deck:`, and correct a card with `/deck edit`.

deck-form-title = Add a deck
deck-form-label = Cards
deck-form-description = A term on each line. A clue can follow a tab or a dash.
deck-form-example =
    osmosis - movement of water
    active site - where the substrate binds

## What a deck looks like

deck-summary =
    { $size ->
        [one] { $size } card, { $language }
       *[other] { $size } cards, { $language }
    }
deck-more = … and { $more } more
deck-replaced =
    { $size ->
        [one] It replaces the deck of this name, which had { $size } card.
       *[other] It replaces the deck of this name, which had { $size } cards.
    }
deck-language-wanted = Choose the terms’ language below, so that each of its letters gets a key. Until then, letters such as ñ and å count as n and a.
deck-language-choose = Language of the terms
deck-language-option = { $language }
deck-play = Play
deck-swap = Swap sides
deck-undo = Undo
deck-removed = The deck “{ $name }” is removed. You can undo that for a day.
deck-undone-gone = Undone. There is no deck “{ $name }” now.
deck-undone-back =
    { $size ->
        [one] Undone. The deck “{ $name }” is as it was, with { $size } card.
       *[other] Undone. The deck “{ $name }” is as it was, with { $size } cards.
    }

deck-list-title = Decks
deck-list-empty = There are no decks yet. Add one with `/deck add`.
deck-list-how = Play one with `/hangman deck:`, or read it with `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }**: { $summary }. Used when no deck is chosen.
       *[false] - **{ $name }**: { $summary }
    }
deck-is-usual = The daily uses it, and so do rounds where no deck is chosen.
deck-cards-hidden = That is why only those who manage the server can see its cards.
deck-make-usual = Use for every round
deck-page = Page { $page } of { $pages }
deck-previous = Previous
deck-next = Next

## Mistakes

deck-subject-file = That words file
deck-subject-pasted = What you pasted
deck-for-managers = Only people with the Manage Server permission can change a server’s decks. You can make your own with /deck add.
deck-name-length = A deck’s name needs from 1 to { $most } characters.
deck-unknown = There is no deck “{ $name }” here. See /deck list.
deck-no-room = A server has room for at most { $decks } decks, and { SIZE($bytes) } of cards. Remove a deck first.
deck-not-kept = I cannot undo that: too many decks have changed since, and I no longer have the old cards.
deck-changed = That deck has changed since, or this message is over a day old, so nothing was done. See /deck list.
deck-changed-meanwhile = Someone was changing that deck at the same moment. Try again.
