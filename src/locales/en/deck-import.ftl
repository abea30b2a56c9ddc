## Choosing the columns of a deck’s file

deck-option-terms = The terms’ column: its heading or its number
deck-option-clues = The clues’ column: its heading or its number, or 0 for no clues
deck-terms-choose = Column of the terms
deck-clues-choose = Column of the clues
deck-terms-column = Terms: { $column }
deck-clues-column = Clues: { $column }
deck-column-number = column { $number }
deck-terms-every = Terms: every cell
deck-clues-none = No clues
deck-first-row-card = First row is a card
deck-first-row-header = First row is a header
deck-choose-how = Not right? Choose other columns below.
deck-columns-not-kept = Not every column is offered below. For another, add the file again with /deck add, and give terms: or clues:.
deck-subject-column = That choice
deck-no-such-column = No column with text is called “{ $text }”. Give the number or the heading of one of these: { AND($columns) }.
deck-same-column = The terms and the clues cannot be in the same column. Choose two different ones.
deck-anki-package = That is an Anki package, which I cannot read. In Anki, choose File, Export, “Notes in Plain Text (.txt)”, and use that file.
