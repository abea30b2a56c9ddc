hangman-stays-private = A game with your own deck stays private. To play in the channel, start a game without that deck.
deck-homework-over = That homework is over, so the deck was not hidden. To hide it anyway, use /deck show.
card-not-kept = The deck has been replaced since, so that card cannot come back. Add it again with /deck edit.
class-command-delete = Delete a class and its roster; its homework and marks stay (for teachers)
class-delete-question =
    Delete the class in { $channel }? Its list of pupils and teachers goes for good, and anyone there can then do its open homework.

    Its homework and marks stay. Whoever set the homework, and the server’s managers, can find them in `/challenge results`.

    To change only its name or role, send `/class create` there again.
class-delete-yes = Delete the class
class-deleted = “{ $name }” is deleted, and its homework and marks stay. /class create in its channel makes a new class with them.
homework-extended = ⏳ You have been given more time. Your own deadline is { $deadline }.
report-own-deadlines = Own deadlines
deck-other-separator = The file’s “#separator” line names one separator, but line { DIGITS($line) } and the other cards use another. Correct or delete “#separator”, and add the file again.
deck-columns-moved = The file’s “#columns” and “#tags column” lines no longer fit its cards: a column was moved or removed. Delete those lines, or export from Anki again.
