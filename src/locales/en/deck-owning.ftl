## Your own decks

deck-option-personal = Keep it for your own study, even though you manage the server
deck-list-personal = **Your own decks** ({ $count } of { $decks })
deck-is-personal = This deck is yours alone, in any server and in direct messages. You have room for { $decks } decks and { SIZE($bytes) } of cards.
deck-no-room-personal = You have room for at most { $decks } decks of your own, and { SIZE($bytes) } of cards. Remove a deck first, or use fewer cards.
deck-name-taken = This server already has a deck “{ $name }”, and you need the Manage Server permission to replace it. Choose another name for your own.
deck-only-yours = “{ $name }” is your own deck, so it is only for playing alone. For a round or a challenge, choose one of the server’s.
deck-not-the-servers = Only a server’s deck can be hidden or used for every round. Nobody else sees a deck of your own anyway.

## Hidden decks

deck-option-hidden = Hide it from pupils: they can play it only in a teacher’s challenge
deck-hide = Hide
deck-unhide = Stop hiding
deck-hide-until = Hide until the deadline
deck-listed-hidden = (hidden)
deck-is-hidden = It is hidden: pupils cannot see or export it, and can play it only in a teacher’s challenge.
deck-usual-hidden = Once it is no longer hidden, the daily will use it again, and so will rounds where no deck is chosen.
deck-hidden-until = It stops being hidden { $time }.
deck-homework-open = Pupils can see or practise this deck, which lets them find the answers. Hide it if this is a test.
deck-homework-safe = Pupils cannot see this deck.
deck-barred-hidden = The deck “{ $name }” is hidden, so for now you can play it only in a teacher’s challenge. See /deck list for others.
deck-barred-racing = You are in a race or a duel with the deck “{ $name }”. Finish that first; /challenge list shows it.
deck-barred-usual = The daily uses the deck “{ $name }”, so only teachers can export it.

## Editing and exporting

deck-command-edit = Correct, add or remove one card
deck-command-export = Get a deck as a file that you can change and add again
deck-option-card = Type part of its term or clue; a new term adds a card
deck-exported = To change many cards, edit this file and send it with `/deck add` under the same name. Unchanged and corrected cards keep everyone’s progress.
deck-gone = That deck is no longer here. See /deck list.
card-correct = Correct
card-add = Add a card
card-remove = Remove
card-form-correct = Correct a card
card-form-term = Term
card-form-term-description = To accept several answers, write grey/gray or (to) run.
card-form-clue = Clue
card-accepts = Accepts: { $answers }
card-added = This card is in the deck now.
card-corrected = Corrected. Everyone keeps their progress.
card-removed = This card is removed.
card-gone = That card is no longer in the deck. Choose another with /deck edit.
card-last = That is the deck’s only card. To remove the deck, use /deck remove.
card-repeated = The deck already has “{ $term }” with that clue, so nothing was changed. Remove this card if you do not need it.
card-unplayable = A term needs from 1 to { $most } letters and no underscore, so this was not saved: { $card }
