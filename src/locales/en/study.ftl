study-command = Learn a deck or practise a topic, in private and at your own pace
study-option-deck = The deck to learn
study-option-answer = Which side of a card you answer with. By default, the term
study-option-topic = The kind of quadratic question to practise
study-help = Shows which cards to review today. With `deck:` it teaches a few new cards a day, and brings each back before you forget it. With `topic:` it gives you quadratics to solve, and shows the working.
study-title = Study
study-introduction = Choose something to learn. It takes a few minutes a day, and only you see it.
study-no-decks = To learn words of your own, use `/deck add`.
study-choose-deck = Learn a deck
study-choose-language = Learn words from pictures
study-choose-topic = Practise quadratics
study-pictures = { LANGUAGE($language) } in pictures
study-swapped = { $name } (sides swapped)
study-counts = { $due } due, { $learned } learned
study-new = { $cards } new
study-unknown = Don’t know
study-overrule = I was right
study-swap = Swap sides
study-more = More new cards
study-shelf = Something else
study-next = Next
study-right = ✅ Right: { $answer }
study-wrong = ❌ Not { $given }. This card will come back.
study-again = Here it is. This card will come back.
study-slip = 🟡 { $feedback } Not { $given }, but { $right }. This card will come back.
study-done = **That is all for today.**
study-come-back =
    { $cards ->
        [one] Come back { $when } for { $cards } card.
       *[other] Come back { $when } for { $cards } cards.
    }
study-unclued =
    { $cards ->
        [one] { $cards } card has no clue, so it is left out.
       *[other] { $cards } cards have no clue, so they are left out.
    }
study-tally = { $right } of { $done } right
study-working = **Working**
study-gone = That is no longer stored. Use /study to begin again.
study-side-needs-deck = The option answer: needs a deck. Choose one with deck:, or leave out answer:.
